//! The level editor.

use super::problems::Problem;
use crate::stone::format::EditError;
use crate::store::level_target::SaveError;

texts! {
    EDITOR = "Editor", "关卡编辑器";
    EDITOR_WITH_DRAFT = "Editor (unsaved work)", "关卡编辑器（有草稿）";
    EDIT_THIS = "Open in the editor", "在编辑器中打开";

    PENCIL = "Pencil", "铅笔";
    PENCIL_TIP = "Drag to paint. The right button erases.", "拖动即可绘制，右键擦除。",
        Touch: "Drag to paint. Hold a tile to erase it.", "拖动即可绘制，长按擦除。",
        Pad: "Hold A and move to paint.", "按住 A 移动即可绘制。";
    LINE = "Line", "直线";
    LINE_TIP = "Drag from one end to the other.", "从一端拖到另一端。", Pad: "Press A at each end.", "在起点和终点各按一次 A。";
    OUTLINE = "Rectangle", "矩形框";
    OUTLINE_TIP = "Drag out the walls of a room.", "拖出一间屋子的四壁。", Pad: "Press A at each end.", "在起点和终点各按一次 A。";
    BLOCK = "Solid rectangle", "实心矩形";
    BLOCK_TIP = "Drag from corner to corner.", "从一角拖到对角。", Pad: "Press A at each end.", "在起点和终点各按一次 A。";
    FILL = "Fill", "填充";
    FILL_TIP = "Paints all the like tiles that touch.", "涂满相连的同类图块。";
    SELECT = "Select", "选择";
    SELECT_TIP = "Drag out an area, then drag it to move it.", "拖出一块区域，再拖动它即可移动。",
        Pad: "Press A at each end.", "在起点和终点各按一次 A。";
    CARRY_TIP = "Put it down with a click or Space.", "单击或按空格放下。", Touch: "Tap to put it down.", "点按即可放下。", Pad: "Put it down with A.", "按 A 放下。";
    LINK = "Link", "连接";
    LINK_TIP = "Click a gate or exit, then its hollows and plates.", "先单击石门或出口，再单击它的石穴和压板。",
        Touch: "Tap a gate or exit, then its hollows and plates.", "先点石门或出口，再点它的石穴和压板。",
        Pad: "Pick a gate or exit, then its hollows and plates.", "先选石门或出口，再选它的石穴和压板。";
    LINK_KEYS_TIP = "Now click hollows and plates to link or unlink.", "现在单击石穴或压板，即可连接或断开。",
        Touch: "Now tap hollows and plates to link or unlink.", "现在点按石穴或压板，即可连接或断开。",
        Pad: "Now pick hollows and plates to link or unlink.", "现在选取石穴或压板，即可连接或断开。";
    NO_LINKS_TIP = "Sokoban has no gates to link.", "推箱子规则没有石门可连接。";
    PAN = "Pan", "平移";
    PAN_TIP = "Drag the board. The middle button always does.", "拖动地图。按住中键随时可拖。",
        Touch: "Drag the board. Two fingers always do.", "拖动地图。双指随时可拖。",
        Pad: "The stick moves the board.", "用摇杆平移地图。";

    WALL = "Wall", "墙";
    WALL_TIP = "Blocks the player and stones.", "挡住玩家和石头。";
    FLOOR = "Floor", "地面";
    FLOOR_TIP = "Free ground. Paint it to erase.", "空地，也可当橡皮用。";
    PLAYER = "Player", "玩家";
    PLAYER_TIP = "Where the level starts. There is only one.", "关卡的起点，只能有一个。";
    STONE = "Stone", "石头";
    STONE_TIP = "Pushed, never pulled. It starts on plain floor.", "只能推，不能拉。开局只能放在普通地面上。";
    HOLLOW = "Hollow", "石穴";
    HOLLOW_TIP = "Keeps its stone, and opens gates and exits.", "石头落入后不再移动，可打开石门和出口。";
    HIDDEN = "Hidden hollow", "隐藏石穴";
    HIDDEN_TIP = "Only cracks until the player is near.", "玩家走近之前只是裂纹。";
    SEATED = "Seated stone", "已落位的石头";
    SEATED_TIP = "A hollow that is filled already.", "一开始就已填上的石穴。";
    PIT = "Pit", "深坑";
    PIT_TIP = "Blocks the player until a stone fills it.", "用石头填平后才能通过。";
    SILL = "Sill", "门槛";
    SILL_TIP = "The player crosses it; stones do not.", "玩家能过，石头过不去。";
    GATE = "Gate", "石门";
    GATE_TIP = "Opened by its links, or else by all hollows.", "由所连石穴和压板开启；未连接则须填满全部石穴。";
    EXIT = "Exit", "出口";
    EXIT_TIP = "Wins the level. It opens as a gate does.", "到达即过关，开启方式同石门。";
    ICE = "Ice", "冰面";
    ICE_TIP = "Stones slide over it; the player does not.", "石头会一直滑过去，玩家不会打滑。";
    PLATE = "Plate", "压板";
    PLATE_TIP = "Holds a linked gate open under a stone.", "有石头压着时，所连的石门才开。";
    UNLINKED_PLATE_TIP = "Link this plate: K, click a gate, click the plate.", "压板尚未连接：按 K，先点石门，再点压板。",
        Touch: "Link this plate to a gate with the link tool.", "压板尚未连接：请用连接工具连到石门。",
        Pad: "Link this plate to a gate with the link tool.", "压板尚未连接：请用连接工具连到石门。";
    RELIC = "Relic", "遗珍";
    RELIC_TIP = "An optional prize. It blocks stones.", "可拿可不拿的宝物，石头过不去。";
    TABLET = "Tablet", "石碑";
    TABLET_TIP = "Shows its district's map. It blocks stones.", "显示所在区域的地图，石头过不去。";
    BOX = "Box", "箱子";
    BOX_TIP = "Pushed one tile at a time, never pulled.", "每次推一格，不能拉。";
    GOAL = "Goal", "目标";
    GOAL_TIP = "Every goal needs a box.", "每个目标都要有一个箱子。";
    BOX_ON_GOAL = "Box on a goal", "目标上的箱子";
    PLAYER_ON_GOAL = "Player on a goal", "目标上的玩家";
    ON_GOAL_TIP = "Both on one tile.", "两者同在一格。";

    UNDO = "Undo", "撤销";
    UNDO_TIP = "Takes back the last change.", "撤回上一次改动。";
    REDO = "Redo", "重做";
    REDO_TIP = "Makes the undone change again.", "恢复刚撤销的改动。";
    COPY = "Copy", "复制";
    COPY_TIP = "The selection, or the whole level, as text.", "把选区或整个关卡复制为文字。";
    PASTE = "Paste", "粘贴";
    PASTE_TIP = "A board, a piece of one, or a solution.", "粘贴地图、地图的一部分或解法。";
    ROTATE = "Rotate", "旋转";
    ROTATE_TIP = "Turns the selection, or the whole board.", "顺时针旋转选区或整张地图。";
    MIRROR = "Mirror", "左右翻转";
    MIRROR_TIP = "Left for right: the selection, or the board.", "左右翻转选区或整张地图。";
    FLIP = "Flip", "上下翻转";
    FLIP_TIP = "Top for bottom: the selection, or the board.", "上下翻转选区或整张地图。";
    ZOOM_IN = "Zoom in", "放大";
    ZOOM_OUT = "Zoom out", "缩小";
    ZOOM_TIP = "So does the wheel. Home shows it all.", "也可用滚轮。按 Home 显示全图。",
        Touch: "So does a pinch.", "也可双指捏合。",
        Pad: "Also listed under Select.", "也可按 Select 选择。";
    TEST = "Test", "试玩";
    TEST_TIP = "Play the level. Esc comes back here.", "试玩关卡，按 Esc 回到这里。",
        Touch: "Play the level, and come back here.", "试玩关卡，之后回到这里。",
        Pad: "Play the level, and come back here.", "试玩关卡，之后回到这里。";
    SAVE = "Save", "保存";
    SAVE_TIP = "Writes a level file, with solution and par.", "写入关卡文件，附带解法和标准步数。";

    MISSING = "Still missing: ", "还缺少：";
    AND = " and ", "和";
    A_PLAYER = "the player", "玩家";
    AN_EXIT = "an exit", "出口";
    BOX_AND_GOAL = "a box with its goal", "一对箱子与目标";
    A_BOX = "a box", "一个箱子";
    A_GOAL = "a goal", "一个目标";
    BOXES = "{0} boxes", "{0} 个箱子";
    GOALS = "{0} goals", "{0} 个目标";
    CHECKING = "Looking for a way to win…", "正在寻找解法…";
    WINNABLE = "Winnable. Pushes {0}{1}, steps {2}", "有解：推动 {0} 次{1}，共 {2} 步";
    ALL_RELICS = "Winnable. Pushes {0}{1}, steps {2}. All relics too", "有解：推动 {0} 次{1}，共 {2} 步。遗珍可以拿全";
    NOT_ALL_RELICS = "Winnable, but not with every relic. Pushes {0}, steps {2}", "有解，但遗珍无法拿全：推动 {0} 次，共 {2} 步";
    FEWEST = " (the fewest)", "（最少）";
    UNWINNABLE = "It cannot be won.", "此关无解。";
    STUCK_BOX = "It cannot be won: the box at {0} gets to no goal.", "此关无解：{0} 处的箱子到不了任何目标。";
    UNREACHED_GOAL = "It cannot be won: no box gets to {0}.", "此关无解：没有箱子到得了 {0}。";
    UNREACHED_KEY = "It cannot be won: no stone gets to {0}.", "此关无解：没有石头到得了 {0}。";
    UNREACHED_EXIT = "It cannot be won: no way leads to the exit at {0}.", "此关无解：无路通往 {0} 处的出口。";
    SHUT_DOOR = "It cannot be won: the player never gets through {0}.", "此关无解：玩家始终过不了 {0}。";
    TANGLE = "It cannot be won: no order of pushes places these boxes.", "此关无解：无论按什么顺序推，这些箱子都无法全部到位。";
    FEW_STONES = "It cannot be won: there are more hollows than stones.", "此关无解：石穴比石头多。";
    TOO_LARGE_TO_SOLVE = "Too large to solve. Win a test to supply a solution.", "关卡太大，无法求解。试玩通关即可提供解法。";
    UNDECIDED = "No solution found in time. Win a test to supply one.", "一时未找到解法。试玩通关即可提供解法。";
    STONES = "Stones", "石头";
    RELIC_COUNT = "Relics", "遗珍";
    BOX_COUNT = "Boxes", "箱子";

    SAVE_AS = "Save as…", "另存为…";
    DETAILS = "Title and notes…", "标题与说明…";
    RESIZE = "Resize…", "调整大小…";
    TO_CLASSIC = "Change to Sokoban rules", "改用推箱子规则";
    TO_STONE = "Change to stone rules", "改用石头规则";
    FROM_MAZE = "Start from a maze…", "从生成的迷宫开始…";
    USE_MAZE = "Put it on the board", "放到地图上";
    NEW = "New level", "新建关卡";
    OPEN = "Open a level…", "打开关卡…";
    DRAFTS = "Unsaved work…", "未保存的草稿…";
    LEAVE = "Leave the editor", "退出编辑器";

    TITLE = "Title", "标题";
    AUTHOR = "Author", "作者";
    HINT = "Line shown in play", "游戏中的提示语";
    TITLE_ZH = "Chinese title", "中文标题";
    HINT_ZH = "Chinese line", "中文提示语";
    CHAPTER = "Chapter", "章节";
    THEME = "Theme", "主题";
    ANY_THEME = "Automatic", "自动";
    DONE = "Done", "完成";
    CANCEL = "Cancel", "取消";

    WIDTH = "Width", "宽";
    HEIGHT = "Height", "高";
    KEEP_ACROSS = "Anchor across", "水平固定";
    KEEP_DOWN = "Anchor down", "垂直固定";
    LEFT = "The left", "左边";
    RIGHT = "The right", "右边";
    TOP = "The top", "上边";
    BOTTOM = "The bottom", "下边";
    MIDDLE = "The middle", "中间";
    MOVE_WALL = "Move the outer wall", "外墙随之移动";
    BAD_SIDE = "Enter from 3 to {0} tiles for each side.", "每边须为 3 到 {0} 格。";

    FILE_NAME = "File", "文件名";
    FORMAT = "Format", "格式";
    SOLUTIONS = "Solutions", "解法";
    INCLUDED = "Included", "保留";
    LEFT_OUT = "Left out (no spoilers)", "去掉（不剧透）";
    IN_FOLDER = "A bare name goes in {0}", "只写文件名则存入 {0}";
    NO_FOLDER = "Give the file's whole path.", "请写出文件的完整路径。";
    NO_NAME = "The file needs a name.", "请填写文件名。";
    SAVED = "Saved as level {1} of {0}", "已保存为 {0} 的第 {1} 关";
    SAVED_UNSOLVED = "Saved with no solution as level {1} of {0}", "已保存为 {0} 的第 {1} 关，未附解法";
    NOT_SAVED = "Not saved. {0}: {1}", "未能保存。{0}：{1}";
    FILE_CHANGED = "The file has changed", "文件已被改动";
    FILE_CHANGED_NOTE = "Something else has written to {0} since it was opened.", "打开之后，{0} 被其他程序改写过。";
    FILE_EXISTS = "There is such a file already", "已有同名文件";
    ADD_TO_FILE = "Add this level at its end", "把本关添加到文件末尾";
    REPLACE = "Replace its level {0}", "替换其中的第 {0} 关";
    OUTDATED = "Some solutions no longer win", "有些解法已经失效";
    OUTDATED_NOTE = "Solutions in the file that do not win the changed level: {0}", "文件中有 {0} 个解法无法通过改动后的关卡。";
    KEEP_OUTDATED = "Save, and keep them", "保存，并保留它们";
    REMOVE_OUTDATED = "Save, and remove them", "保存，并删除它们";
    UNSAVED = "This level is not saved", "关卡尚未保存";
    KEEP = "Keep it as a draft", "保留为草稿";
    DISCARD = "Throw the changes away", "放弃改动";
    KEPT = "Unsaved work was kept", "有未保存的草稿";
    KEPT_NOTE = "Open a draft to go on with it. To throw it away, open it and leave.", "选择一份草稿即可继续编辑；如要丢弃，打开后退出即可选择放弃。";
    NOT_NOW = "Not now", "暂不打开";
    MENDING = "This level is broken: {0}", "此关有误：{0}";
    WARNING = "This level plays, but {0}", "此关可以玩，但{0}";
    NOT_A_WIN = "Those moves do not win this level.", "这些走法无法通过本关。";
    GOOD_SOLUTION = "Those moves win.", "这些走法可以过关。";

    KEY_PAINT = "paint", "绘制";
    KEY_ERASE = "erase", "擦除";
    KEY_TEST = "test", "试玩";
    KEY_TOOL = "tool", "工具";
    KEY_TILE = "tile", "图块";
    KEY_MORE_TILES = "more tiles", "更多图块";
    KEY_PICK = "pick up a tile", "吸取图块";
    KEY_CURSOR = "move (Shift: 8)", "移动光标", Touch: "move", "移动光标", Pad: "move (RT: 8)", "移动光标";
    KEY_TILE_BEFORE = "tile before", "上一图块";
    KEY_PAN_AND_ZOOM = "pan, zoom", "平移、缩放";
    KEY_USE = "use the tool", "使用工具";
    KEY_FINISH = "finish", "完成";
    KEY_CANCEL = "cancel", "取消";
    KEY_DESELECT = "deselect", "取消选择";
    KEY_ROTATE = "rotate", "旋转";
    KEY_MIRROR = "mirror", "翻转";
    KEY_TURNS = "rotate, mirror", "旋转、翻转";
    KEY_HISTORY = "undo, redo", "撤销、重做";
    KEY_CUT = "cut, select all", "剪切、全选";
    KEY_CROP = "crop", "裁剪";
    KEY_SAVE = "save", "保存";
    KEY_FIT = "show it all", "显示全图";
    CURSOR_KEYS = "Arrows", "方向键", Touch: "", "", Pad: "Stick", "摇杆";
    TILE_KEYS = "1-0, Q, E", "1-0、Q、E", Touch: "", "", Pad: "", "";
    MORE_TILE_KEYS = "Shift+1-5", "Shift+1-5", Touch: "", "", Pad: "", "";
    TURN_KEYS = "R, M, U", "R、M、U", Touch: "", "", Pad: "", "";
    HISTORY_KEYS = "Ctrl+Z, Y", "Ctrl+Z、Y", Touch: "", "", Pad: "", "";
    CUT_KEYS = "Ctrl+X, A", "Ctrl+X、A", Touch: "", "", Pad: "", "";
    SAVE_KEYS = "Ctrl+S", "Ctrl+S", Touch: "", "", Pad: "", "";
    ZOOM_KEYS = "+, -", "+、-", Touch: "", "", Pad: "", "";
    HELP = "Choose a tool and a tile at the left, and draw. Point at any button to read what it does.\n\nA level needs the player and an exit. The line under the board says what is missing, and whether the level can be won.\n\nBy keyboard, hold Space to paint as you move. For other tools, press it at each end.", "在左侧选好工具和图块即可绘制。把鼠标移到按钮上，可看到它的用途。\n\n关卡需要玩家和出口。地图下方会说明还缺什么，以及关卡是否有解。\n\n用键盘时，按住空格移动即可连续绘制；其他工具则在起点和终点各按一次空格。按住 Shift 每次移动八格。",
        Touch: "Choose a tool and a tile, and draw. Hold any button to read what it does.\n\nA level needs the player and an exit. The line under the board says what is missing, and whether the level can be won.", "选好工具和图块即可绘制。长按按钮，可看到它的用途。\n\n关卡需要玩家和出口。地图下方会说明还缺什么，以及关卡是否有解。",
        Pad: "Choose a tool and a tile. Hold A to paint as you move; for other tools, press it at each end.\n\nA level needs the player and an exit. The line under the board says what is missing, and whether the level can be won.", "选好工具和图块。按住 A 移动即可连续绘制；其他工具则在起点和终点各按一次 A。\n\n关卡需要玩家和出口。地图下方会说明还缺什么，以及关卡是否有解。";
}

impl Problem for SaveError {
    fn in_chinese(&self) -> String {
        match self {
            SaveError::Changed => "文件在打开之后被改动过".into(),
            SaveError::Exists { .. } => "已有同名文件".into(),
            SaveError::Unreadable(error) => error.in_chinese(),
            SaveError::Refused(error) => error.in_chinese(),
            SaveError::Unwritable(cause) => format!("无法写入：{}", cause.in_chinese()),
        }
    }
}

impl Problem for EditError {
    fn in_chinese(&self) -> String {
        match self {
            EditError::Unreadable(error) => error.in_chinese(),
            EditError::NoSuchLevel(number) => format!("文件中没有第 {number} 关"),
            EditError::DamagedText => "文件中有不是文字的内容，保存会丢失它们，请另存".into(),
            EditError::WouldDisturb(number) => {
                format!("写入这个文件后，第 {number} 关将无法原样读回")
            }
            EditError::OutdatedSolutions(count) => format!("本关有 {count} 个解法已经失效"),
        }
    }
}
