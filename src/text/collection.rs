//! The editor's list of a file's levels.

texts! {
    COLLECTION = "Collection…", "关卡集…";
    LEVELS = "Levels", "关卡数";
    BROKEN = "broken", "有误";

    EDIT = "Edit", "编辑";
    NEW = "New level", "新建关卡";
    MOVE_UP = "Move up", "上移";
    MOVE_DOWN = "Move down", "下移";
    COPY = "Duplicate", "复制一份";
    DELETE = "Delete", "删除";
    CREDITS = "Title…", "标题与作者…";
    EXPORT = "Export…", "导出…";
    SHIFT_ARROWS = "Shift+arrows", "Shift+方向键", Touch: "", "", Pad: "", "";
    KEY_MOVE = "move the level", "移动关卡";

    AUTHOR_NOTE = "Levels that name no author get this one.", "未写作者的关卡都算作这位作者的。";
    DELETE_LEVEL = "Delete this level?", "删除这一关？";
    DELETE_NOTE = "Level {0} goes from the file, with its notes and solutions. Undo brings it back while this list is open.", "第 {0} 关连同说明和解法都会从文件中删除。离开本列表之前可以撤销。";
    ONLY_LEVEL = "A collection needs at least one level.", "关卡集至少要有一关。";
    SAME_FILE = "That is this collection's own file. Give the copy another name.", "这是本关卡集自己的文件，请换一个文件名。";
    REPLACE_FILE = "Replace the whole file", "替换整个文件";
    EXPORTED = "Saved a copy as {0}", "已导出为 {0}";
}
