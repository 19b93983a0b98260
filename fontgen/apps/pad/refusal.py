"""What the pad says when it cannot do what was asked."""

REASONS = {
    "bad-request": (400, "This cannot be used: {cause}", "无法使用这份数据：{cause}"),
    "no-token": (
        403,
        "Open the pad by the QR code or the address in the terminal.",
        "请扫描终端里的二维码，或打开终端里的地址。",
    ),
    "other-host": (
        403,
        "Open the pad by the address in the terminal. Another device needs --lan.",
        "请打开终端里的地址。其他设备需要加 --lan。",
    ),
    "other-site": (403, "Only the pad's own page may ask this.", "只接受书写板页面自己的请求。"),
    "no-sample": (404, "This character was not written on the pad.", "这个字没有在书写板上写过。"),
    "no-font": (404, "There is no font yet. Build one first.", "还没有字体，请先生成。"),
    "no-writing": (409, "Write some characters first.", "请先写一些字。"),
    "other-writer": (
        409,
        "The pad now serves another writer. Start it for {cause} again.",
        "书写板已换了书写者。请重新为 {cause} 启动。",
    ),
    "not-json": (415, "The request must be JSON.", "请求必须是 JSON。"),
    "files": (422, "{cause}", "文件有问题：{cause}"),
    "no-judge": (503, "The sample could not be checked.", "暂时无法检查这个字。"),
    "disk": (
        507,
        "The computer could not write or read the file: {cause}",
        "电脑无法读写文件：{cause}",
    ),
}


class Refusal(Exception):
    def __init__(self, reason: str, cause: object = "") -> None:
        self.status, en, zh = REASONS[reason]
        self.en, self.zh = en.format(cause=cause), zh.format(cause=cause)
        super().__init__(self.en)
