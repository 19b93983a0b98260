"""The errors that users are meant to see, each in English and in Chinese."""

import errno

SYSTEM_CAUSES = {
    errno.ENOSPC: "磁盘已满，请腾出空间后重试",
    errno.EDQUOT: "磁盘配额已用完，请腾出空间后重试",
    errno.EFBIG: "文件超过了系统允许的大小，请换一个磁盘",
    errno.EROFS: "磁盘是只读的，请换一个位置",
    errno.ENOENT: "找不到文件或文件夹，请检查名称",
    errno.EISDIR: "这是文件夹，请给出文件名",
    errno.ENAMETOOLONG: "文件名太长，请改短",
    **dict.fromkeys(
        [errno.EACCES, errno.EPERM], "没有权限，或文件被其他程序占用；请关闭它，或换一个位置"
    ),
}


class InputError(Exception):
    """Something the user gave cannot be used. Each language has the cause, and then the remedy."""

    def __init__(self, en: str, zh: str = "", source: str = "") -> None:
        """`source` goes before either, and ends in a colon and a space."""
        super().__init__(en, zh, source)
        self.en, self.zh, self.source = en, zh, source

    def about(self, source: str) -> InputError:
        """The same error, with a file's name or a place in front."""
        return InputError(self.en, self.zh, f"{source}: {self.source}")

    @property
    def words(self) -> dict[str, str]:
        """Each language alone."""
        return {"en": self.source + self.en, "zh": self.source + self.zh}

    def __str__(self) -> str:
        stop = "" if self.en.endswith((".", "?")) else "."
        between = "\n  " if "\n" in self.en else " "
        return self.source + self.en + (stop + between + self.zh) * bool(self.zh)


def chinese_of(error: OSError) -> str:
    return SYSTEM_CAUSES.get(error.errno or 0, "系统无法读写文件，请检查磁盘后重试")


def as_input_error(error: InputError | OSError) -> InputError:
    return error if isinstance(error, InputError) else InputError(str(error), chinese_of(error))
