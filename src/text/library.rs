//! The library of collections, and the player's solutions.

texts! {
    LIBRARY = "Library", "关卡库";
    RECENT = "Recent", "最近";
    ALL_COLLECTIONS = "All collections", "全部关卡集";
    COLLECTIONS = "Collections", "关卡集";
    LEVELS = "Levels", "关卡";
    SOLVED = "{0} of {1} solved", "已解 {0}/{1} 关";
    IS_SOLVED = "Solved", "已解";
    NOT_SOLVED = "Not solved yet", "未解";
    COLLECTION_COUNT = "Collections: {0}", "关卡集：{0} 个";
    SEARCH = "Type a title, an author or a level", "输入文字，查找关卡集、作者或关卡";
    FIND = "Find", "查找";
    NOTHING_FOUND = "Nothing has those words.", "没有找到相符的内容。";
    READING = "Reading files…", "正在读取文件…";
    ADD_FOLDER = "Add a folder…", "添加文件夹…";
    ADD_THIS_FOLDER = "Add this folder to the library", "把这个文件夹加入关卡库";
    ABOUT_OPENING = "Plays .sok, .xsb, .txt and .slc files. You can also drop one on the window, or paste levels.", "可打开 .sok、.xsb、.txt 和 .slc 文件。也可以把文件拖入窗口，或粘贴关卡。",
        Touch: "Plays .sok, .xsb, .txt and .slc files.", "可打开 .sok、.xsb、.txt 和 .slc 文件。";
    ABOUT_ADDING = "Lists a folder's level files, and leaves them where they are. Those in {0} are always listed.", "列出文件夹里的关卡文件，不会移动它们。这里的文件总会列出：{0}";
    EMPTY_FOLDER = "There are no level files in {0}.", "“{0}”里没有关卡文件。";
    ABOUT_DELETING = "Its levels will be gone from this browser. Records and unfinished games stay.", "其中的关卡将从此浏览器中删除。纪录和未完成的游戏不受影响。";
    UNLISTED = "{0} is no longer listed. No file was deleted.", "已不再列出“{0}”。文件没有被删除。";

    LIBRARY_KEY = "library", "关卡库";
    OPEN_KEY = "open", "打开";
    UNLIST_KEY = "unlist", "移出列表";
    UNSOLVED_KEY = "unsolved", "未解关卡";
    MORE_KEY = "options", "选项";
    KEEP_KEY = "keep", "保存";
    IMPORT_KEY = "import", "导入解法";
    OPEN_FILE_KEY = "open a file", "打开文件";
    TURN_LEVEL_KEY = "change level", "上、下一关";
    CONTROL_O = "Ctrl+O", "Ctrl+O", Touch: "", "", Pad: "", "";
    PAGE_KEYS = "PgUp/PgDn", "PgUp/PgDn", Touch: "", "", Pad: "", "";

    GO_TO = "Go to level {0}", "前往第 {0} 关";
    ABOUT_NUMBERS = "Among the levels, type a number to go to it.", "在关卡列表里输入数字，即可跳到那一关。",
        Touch: "", "",
        Pad: "", "";
    NEXT_UNSOLVED = "Next unsolved level", "下一个未解的关卡";
    ALL_SOLVED = "Every level here is solved.", "这里的关卡全部解开了。";
    ONLY_UNSOLVED = "This is the only unsolved level here.", "这里只剩这一关未解。";
    FIRST_LEVEL = "This is the first level.", "这已是第一关。";
    LAST_LEVEL = "This is the last level.", "这已是最后一关。";
    KEEP = "Keep in the library", "保存到关卡库";
    KEPT = "Kept as {0}", "已保存为 {0}";

    LEVEL_RECORDS = "This level's records", "本关的纪录";
    COPY_BEST = "Copy my best solution", "复制我的最佳解法";
    IMPORT_THESE = "Import this collection's solutions", "导入本关卡集自带的解法";
    IMPORT_FILE = "Import solutions from a file…", "从文件导入解法…";
    IMPORT_CLIPBOARD = "Import solutions from the clipboard", "从剪贴板导入解法";
    EXPORT = "Export with my solutions", "连同我的解法导出";
    COPY_ALL = "Copy with my solutions", "连同我的解法复制";
    IMPORTING = "Importing solutions…", "正在导入解法…";
    IMPORTED = "Solutions imported: {0}.", "已导入 {0} 个解法。";
    NO_BETTER = "No better than yours: {0}.", "另有 {0} 个不比你已有的好。";
    NOT_WINS = "Moves that do not win: {0}.", "有 {0} 段走法不能过关。";
    NO_SOLUTIONS = "There are no solutions to import.", "没有可导入的解法。";
    KEPT_MOVES = "Kept as your solution: {0} steps, {1} pushes.", "已记为你的解法：{0} 步，推动 {1} 次。";
    EXPORTED = "Written with your solutions to {0} of {1} levels: {2}", "已导出 {1} 关，其中 {0} 关带有你的解法：{2}";
    NO_SOLUTION_YET = "You have not solved this level yet.", "你还没有解开这一关。";
    PICK_OR_COPY = "Choose a record to watch it. Ctrl+C copies its moves.", "选择一条纪录即可观看回放。按 Ctrl+C 复制走法。",
        Touch: "Tap a record to watch it, or hold it to choose it for copying.", "点按一条纪录即可观看回放；长按选中后可复制走法。",
        Pad: "Choose a record to watch it.", "选择一条纪录即可观看回放。";
    OPTIMISED = "Shortened by the game", "由程序缩短";
    TWO_BESTS = "Best steps/pushes: {0}/{1} and {2}/{3}", "最佳步数/推动：{0}/{1} 和 {2}/{3}";
}
