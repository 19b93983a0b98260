"""Why a picture cannot be read as a sheet, and what to do about it."""


class Unreadable(Exception):
    def __init__(self, reason: str, en: str, zh: str) -> None:
        super().__init__(reason, en, zh)
        self.reason, self.en, self.zh = reason, en, zh

    def __str__(self) -> str:
        return self.en


FAULTS = {
    "not-a-sheet": (
        "No fontgen sheet, and no Chinese handwriting that can be read, was found in this picture. "
        "Photograph each page whole, close and in focus.",
        "这张图片里没有找到 fontgen 的书写纸，也没有认得出的手写汉字。请逐页拍下完整、清晰的照片。",
    ),
    "blurred": (
        "The sheet is too blurred or too small to read. Take it again in focus, with the page "
        "filling the picture, and use the original file, not one that a chat app shrank.",
        "书写纸太模糊或太小，无法识别。请对好焦、让纸张占满画面重拍，"
        "并使用原图，不要用聊天软件压缩过的图片。",
    ),
    "cut-off": (
        "Too much of the sheet is outside the picture. Take it again with all four corner codes "
        "in view.",
        "书写纸有太多部分不在画面内。请重拍，把四角的二维码都拍进去。",
    ),
    "code-unreadable": (
        "Fewer than three of the sheet's four corner codes can be read. Take it again, flat and "
        "in focus, with all four in view and no glare, fingers or marks on them.",
        "四角的二维码能识别的不足三个。请把纸放平、对好焦重拍，"
        "四个都要拍到，上面不要有反光、手指或污迹。",
    ),
    "several-sheets": (
        "The picture shows more than one sheet, so none was read. Take one picture of each page, "
        "with no other page showing.",
        "这张图片里有不止一页书写纸，因此都没有读取。请每页单独拍一张，不要露出其他页。",
    ),
    "bent": (
        "The sheet is too bent or creased to find its cells. Press it flat and take it again.",
        "纸张弯曲或折皱太厉害，找不准格子。请把纸压平后重拍。",
    ),
    "newer-sheet": (
        "This sheet was printed by a later release of fontgen. Upgrade fontgen to read it.",
        "这页书写纸是用更新版本的 fontgen 打印的。请升级 fontgen 后再读取。",
    ),
}


def unreadable(reason: str) -> Unreadable:
    return Unreadable(reason, *FAULTS[reason])
