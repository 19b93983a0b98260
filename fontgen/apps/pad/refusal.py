"""What the pad says when it cannot do what was asked."""

REASONS = {
    "bad-request": (
        400,
        "This cannot be used: {cause[en]}. Reload the page, and try again.",
        "无法使用这份数据：{cause[zh]}。请刷新页面后重试。",
    ),
    "no-token": (
        403,
        "This address has no valid key. Scan the QR code on the computer again.",
        "这个地址没有有效的口令。请重新扫描电脑上的二维码。",
    ),
    "other-host": (
        403,
        "This address is for the computer itself. For another device, use the QR code on its list "
        "of writers.",
        "这个地址只供电脑自己使用。其他设备请扫描电脑上书写者名单里的二维码。",
    ),
    "other-site": (403, "Only the pad's own page may ask this.", "只接受书写板页面自己的请求。"),
    "not-owner": (
        403,
        "This link reaches only its own writer. Use the computer that runs the pad.",
        "这个链接只能访问它自己的书写者。请在运行书写板的电脑上操作。",
    ),
    "not-found": (
        404,
        "There is no such page. Open the pad's first address again.",
        "没有这个页面。请重新打开书写板最初的地址。",
    ),
    "no-writer": (
        404,
        "There is no such writer here. Choose or start one on the list of writers.",
        "这里没有这位书写者。请在书写者名单里选择或新建。",
    ),
    "no-sample": (
        404,
        "There is no such sample. Reload the page, or write the character.",
        "没有这个样本。请刷新页面，或把这个字写一遍。",
    ),
    "no-font": (404, "There is no such font yet. Build one first.", "还没有这个字体，请先生成。"),
    "no-writing": (409, "Write or upload some characters first.", "请先写一些字，或上传手稿。"),
    "has-writing": (
        409,
        "This writer has samples, which the pad never deletes. Move their folder out of samples.",
        "这位书写者已有笔迹，书写板不会删除笔迹。请自行把对应的文件夹移出 samples。",
    ),
    "other-writer": (
        409,
        "The pad now serves another writer. Start it for {cause} again.",
        "书写板已换了书写者。请重新为 {cause} 启动。",
    ),
    "name-taken": (
        409,
        "Another writer's font has this name, and one would replace the other. Choose another.",
        "另一位书写者的字体已用了这个名字，安装时会互相覆盖。请换一个名字。",
    ),
    "too-large": (
        413,
        "This is larger than the pad takes: 100 MB for a file, and 2 MB for a character. Split it.",
        "超过了书写板的上限：每个文件 100 MB，每个字 2 MB。请拆分后重试。",
    ),
    "too-many": (
        413,
        "One writer may upload 1,000 files or 2 GB. Copy any more into their folder in samples.",
        "每位书写者最多上传 1000 个文件或 2 GB。更多的文件请直接复制到 samples 中对应的文件夹。",
    ),
    "not-json": (415, "The request must be JSON.", "请求必须是 JSON。"),
    "bad-type": (
        415,
        "This type of file is not read. Upload a photo, a scan, a PDF, or a zip of them.",
        "无法读取这种文件。请上传照片、扫描件、PDF，或它们的 zip 压缩包。",
    ),
    "files": (422, "{cause[en]}", "{cause[zh]}"),
    "unexpected": (
        500,
        "The pad met an error of its own; its window has the details. Try again, or restart it.",
        "书写板自己出了错，详情见它的窗口。请重试，或重新启动书写板。",
    ),
    "no-worker": (
        503,
        "The computer is too busy, or short of memory. Close other programs, and try again.",
        "电脑太忙或内存不足。请关闭其他程序后重试。",
    ),
    "disk": (
        507,
        "The computer could not write or read a file: {cause[en]}. Free some space, and try again.",
        "电脑无法读写文件：{cause[zh]}。",
    ),
}


class Refusal(Exception):
    def __init__(self, reason: str, cause: object = "") -> None:
        self.status, en, zh = REASONS[reason]
        self.words = {"en": en.format(cause=cause), "zh": zh.format(cause=cause)}
        super().__init__(self.words["en"])
