// The view for photos, uploads and printed sheets.

import { addressOf, request } from "./api.js";
import { byId } from "./dom.js";
import { Uploads, offerSheets } from "./uploads.js";

export class AddingView {
  constructor(session, go) {
    this.session = session;
    const send = async (file, name) => {
      const read = (more) => request("uploads", { file, query: { name, ...more }, slow: true });
      return [{ title: file.name, read }];
    };
    this.uploads = new Uploads(send, () => session.refresh());
    this.uploads.listenTo("camera", "camera-input");
    offerSheets("sheets");
    byId("add-to-font").onclick = () => go("font");
    byId("phones").hidden = !session.state.owner;
    byId("to-writers").href = addressOf("/writers");
  }

  render() {
    byId("add-to-font").hidden = !this.session.count;
    this.uploads.render();
  }
}
