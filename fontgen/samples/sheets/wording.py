"""The words on a sheet, each in Chinese and in English."""

from string import ascii_lowercase, ascii_uppercase, digits

TITLE = "fontgen 书写纸 Writing sheet"

INSTRUCTIONS = (
    (
        "用 0.5 毫米左右的黑色或蓝色笔，照平时的写法，把每个字写在它下方的格子里，全程用同一支笔。",
        "Write each character in the cell below it, in your everyday hand, with one black or blue "
        "pen of about 0.5 mm.",
    ),
    (
        "写错了就把整格密密涂掉，不要描改。这一格会被跳过，下次为你打印书写纸时会再次印出。",
        "Made a mistake? Scribble the cell out densely. It is left out, and your next "
        "sheets ask for it again.",
    ),
    (
        "把纸放平，每页拍一张，拍全四角的二维码，把原图上传到书写板，或放进 samples 里你的文件夹。",
        "Lay each page flat, photograph it with all four corner codes, and upload the original, "
        "or put it in samples/<you>/.",
    ),
)

HINTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(ascii_uppercase, ("大写", "capital")),
    **dict.fromkeys(ascii_lowercase, ("小写", "small")),
    **dict.fromkeys(digits, ("数字", "digit")),
    "I": ("大写 i", "capital i"),
    "l": ("小写 L", "small L"),
    "O": ("大写字母", "capital"),
    "o": ("小写字母", "small"),
    "0": ("数字零", "zero"),
    "1": ("数字一", "one"),
    "〇": ("汉字零", "hanzi 0"),
    "，": ("中文逗号", "comma"),
    "。": ("中文句号", "full stop"),
    "、": ("顿号", "list mark"),
    "：": ("中文冒号", "colon"),
    "；": ("中文分号", "semicolon"),
    "？": ("中文问号", "question"),
    "！": ("中文叹号", "exclaim"),
    "“": ("前双引号", "opening"),
    "”": ("后双引号", "closing"),
    "‘": ("前单引号", "opening"),
    "’": ("后单引号", "closing"),
    "「": ("前引号", "opening"),
    "」": ("后引号", "closing"),
    "『": ("前双引号", "opening"),
    "』": ("后双引号", "closing"),
    "（": ("中文括号", "opening"),
    "）": ("中文括号", "closing"),
    "《": ("前书名号", "opening"),
    "》": ("后书名号", "closing"),
    "—": ("半个破折号", "dash"),
    "…": ("只写三点", "3 dots"),
    "·": ("间隔号", "mid dot"),
    ",": ("英文逗号", "Latin ,"),
    ".": ("英文句点", "Latin dot"),
    ":": ("英文冒号", "Latin :"),
    ";": ("英文分号", "Latin ;"),
    "?": ("英文问号", "Latin ?"),
    "!": ("英文叹号", "Latin !"),
    "(": ("英文括号", "Latin ("),
    ")": ("英文括号", "Latin )"),
    "'": ("英文单引号", "straight"),
    '"': ("英文双引号", "straight"),
    "-": ("连字符", "hyphen"),
    "_": ("下划线", "low line"),
    "|": ("竖线", "bar"),
}
