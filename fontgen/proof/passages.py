"""The running text of the proof: GB2312 only, our own sentences and classics out of copyright."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    pixels: int
    """The type size."""
    text: str


HEADLINE = "见字如面，纸短情长。"
WEIGHED = "一人永和，警藏鼻囊。Hand 123"  # from the fewest strokes to many
INVITATION = "在这里写点什么吧。Type anything here."

PASSAGES = (
    Passage(48, "白日依山尽，黄河入海流。欲穷千里目，更上一层楼。"),  # 王之涣
    Passage(
        32,  # 陶渊明
        "晋太元中，武陵人捕鱼为业。缘溪行，忘路之远近。忽逢桃花林，夹岸数百步，中无杂树，"
        "芳草鲜美，落英缤纷。",
    ),
    Passage(
        24,
        "妈妈：你好！我到这里已经三个月了，一切都很顺利。房间不大，窗外有一棵老树，"
        "每天早上都能听见鸟叫。昨天我照着你的方法做了西红柿炒鸡蛋——味道还差一点……"
        "朋友问我：“想家吗？”我说，等春天来了就回去。",
    ),
    Passage(
        18,
        "二〇二五年九月的读书会定在周六下午 3:30，地点是图书馆 B 区 208 室（请从东门进）。"
        "这次我们读《论语》的前两篇；请带上笔、本子和一个问题。茶点每人 15 元，"
        "来不了的同学请提前告诉我，谢谢大家！",
    ),
    Passage(
        14,  # 刘禹锡
        "山不在高，有仙则名。水不在深，有龙则灵。斯是陋室，惟吾德馨。苔痕上阶绿，草色入帘青。"
        "谈笑有鸿儒，往来无白丁。可以调素琴，阅金经。无丝竹之乱耳，无案牍之劳形。"
        "南阳诸葛庐，西蜀子云亭。孔子云：何陋之有？",
    ),
)
