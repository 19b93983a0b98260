// The page's words, as [English, Chinese]. {0} and {1} stand for arguments.

import { Storage } from "./storage.js";

const WORDS = {
  otherLanguage: ["中文", "EN"],
  write: ["Write", "书写"],
  myFont: ["My font", "我的字体"],
  back: ["Back", "上一个"],
  cancel: ["Cancel", "返回"],
  undo: ["Undo", "撤销"],
  clear: ["Clear", "清除"],
  skip: ["Skip", "跳过"],
  next: ["Next", "下一个"],
  done: ["Done", "完成"],
  upcoming: ["Up next", "接下来"],
  progress: ["Progress", "进度"],
  cell: ["Writing cell: use a pen, a finger or the mouse", "书写格：可用手写笔、手指或鼠标"],
  writeThis: ["Write {0}", "请写 {0}"],
  rewriteThis: ["Rewrite {0}", "重写 {0}"],
  hintCharacter: ["In your everyday hand, at your usual speed.", "用平常的字迹和速度写就好。"],
  hintBaseline: ["Use the red line as the baseline.", "请以红线为基线。"],
  hintMark: ["Size and place it as in the model.", "大小和位置请参照示例。"],
  hintWritten: ["Already written. Clear it to write it afresh.", "已经写过。清除后可以重写。"],
  hintRewrite: ["This takes the old one’s place in your font.", "新写的会替换字体里原来的字。"],
  countCharacters: ["{0} of {1} characters", "汉字 {0} / {1}"],
  countMarks: ["{0} of {1} marks and letters", "标点、数字和字母 {0} / {1}"],
  countChosen: ["{0} of {1} done", "已完成 {0} / {1}"],
  saved: ["Saved", "已保存"],
  sending: ["Saving…", "保存中…"],
  unsent: ["{0} unsent", "{0} 个待发送"],
  refused: ["{0} not saved", "{0} 个未保存"],
  unreachable: ["The pad can’t be reached. Is fontgen pad still running?", "连不上书写板。fontgen pad 还在运行吗？"],
  failure: ["The pad answered with error {0}.", "书写板返回了错误 {0}。"],
  otherWriter: ["The pad now serves another writer. Start it for {0} again.", "书写板已换了书写者。请重新为 {0} 启动。"],
  keptHere: ["{0} Keep writing: your ink waits here.", "{0}可以继续写，笔迹会暂存在这里。"],
  keepOpen: ["{0} Browser storage is full or off, so keep this page open.", "{0}浏览器存储已满或被禁用，请勿关闭本页。"],
  notSaved: ["{0} was not saved. {1}", "“{0}”未能保存。{1}"],
  looksLike: ["Your {0} looks like {1}.", "你写的“{0}”有点像“{1}”。"],
  doubted: ["Your {0} is hard to recognise.", "你写的“{0}”不太好认。"],
  rewrite: ["Rewrite", "重写"],
  retry: ["Try again", "重试"],
  discard: ["Discard", "丢弃"],
  dismiss: ["Dismiss", "知道了"],
  noFont: ["Make your font", "生成你的字体"],
  noFontAbout: ["Written so far: {0}. The more you write, the more it looks like you.", "已写 {0} 个字。写得越多，字体越像你。"],
  ready: ["Your font is ready", "字体已生成"],
  readyAbout: ["{0} characters, {1} of them written by you.", "共 {0} 个字符，其中 {1} 个由你亲笔书写。"],
  stale: ["Changes are waiting", "字体有待更新"],
  staleAbout: ["Rebuild to bring them into your font.", "重新生成后，改动就会生效。"],
  unfinished: ["{0} is still in the cell, and is left out until you finish it.", "“{0}”还在书写格里，写完后才会收入字体。"],
  build: ["Build my font", "生成字体"],
  rebuild: ["Rebuild", "重新生成"],
  building: ["Building your font…", "正在生成字体…"],
  buildFailed: ["The build failed", "生成失败"],
  buildLost: ["The pad was restarted during the build. Build again to go on.", "生成途中书写板重启了，请再生成一次。"],
  "stage.saving": ["Waiting until all your writing is saved", "等待所有笔迹保存完毕"],
  "stage.starting": ["Starting", "正在启动"],
  "stage.templates": ["Preparing the characters", "准备字形模板"],
  "stage.matching": ["Reading your strokes", "分析你的笔画"],
  "stage.network": ["Learning your hand", "学习你的笔迹"],
  "stage.generation": ["Writing the other characters", "生成其余的字"],
  "stage.outlines": ["Drawing outlines", "绘制轮廓"],
  "stage.fonts": ["Packing the font", "打包字体"],
  "stage.proof": ["Checking the font", "检查字体"],
  "stage.publish": ["Finishing", "即将完成"],
  "stage.working": ["Working", "处理中"],
  download: ["Download", "下载字体"],
  fontFailed: ["The font could not be loaded.", "字体加载失败。"],
  tryIt: ["Try any text", "输入文字试试"],
  preview: ["Your text in your font", "用你的字体显示的文字"],
  previewHint: ["Tap any character that you’d like to rewrite.", "哪个字不满意，点一下就能重写。"],
  previewEmpty: ["After the first build, your text appears here in your own hand.", "生成字体后，文字会以你的笔迹显示在这里。"],
  lacking: ["Not in your font yet: {0}", "字体里还没有：{0}"],
  lackingGlyph: ["{0} is not in your font. Write it", "字体里没有“{0}”，去写一个"],
  add: ["Add to my font", "加入字体"],
  writeMyself: ["Write it myself", "我自己写"],
  cannotAdd: ["These can’t be generated, but you can write them: {0}", "这些字无法自动生成，可以自己写：{0}"],
  writeNext: ["What to write next", "接下来写什么"],
  writeNextAbout: ["These would help your font the most.", "写这些字，对字体帮助最大。"],
  writeThese: ["Write these", "写这些字"],
};

const settings = new Storage();
let language = settings.get("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export const isWorded = (key) => key in WORDS;

export function both(key, ...values) {
  const [en, zh] = WORDS[key].map((words) => words.replace(/\{(\d)\}/g, (_, k) => values[k]));
  return { en, zh };
}

/** The reader's side of an {en, zh} pair. */
export const local = (words) => words[language];

export const say = (key, ...values) => local(both(key, ...values));

export function switchLanguage() {
  language = language === "en" ? "zh" : "en";
  settings.set("language", language);
  translatePage();
}

export function translatePage() {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.dataset.label));
  }
}
