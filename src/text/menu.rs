//! The title screen and the menus that every game shares.

texts! {
    TITLE = "STONE MAZE", "石头迷阵";
    SUBTITLE = "石 头 迷 阵", "STONE MAZE";
    CONTINUE = "Continue", "继续游戏";
    UNFINISHED_GAMES = "Unfinished games", "未完成的游戏";
    LEVELS = "Levels", "选择关卡";
    NEW_MAZE = "New maze", "新迷宫";
    MORE_GAMES = "More games", "更多游戏";
    RECORDS = "Records", "纪录";
    SETTINGS = "Settings", "设置";
    HELP = "Help", "帮助";
    QUIT = "Quit", "退出";
    BACK = "Back", "返回";
    LOADING = "Laying stones…", "正在砌石…";

    READING_SAVE = "Reading…", "正在读取…";
    UNREADABLE_SAVE = "This save cannot be read.", "无法读取这个存档。";
    SEEN = "Map seen", "已探明";
    RESUME_KEY = "resume", "继续";
    DELETE_KEY = "delete", "删除";
    DELETE = "Delete", "删除";
    KEEP = "Keep it", "保留";
    DELETE_THIS = "Delete {0}?", "删除“{0}”？";
    DELETED_FOR_GOOD = "Its moves will be gone for good.\nRecords and relics stay.", "这局的进度将无法恢复。\n纪录和遗珍不受影响。";

    ANY_KEY = "Paused. Press any key.", "已暂停，按任意键继续。", Touch: "Paused. Tap to go on.", "已暂停，点按即可继续。", Pad: "Paused. Move to go on.", "已暂停，移动即可继续。";
    RESUME = "Resume", "继续";
    RESTART = "Start again", "重新开始";
    MORE = "More…", "更多…";
    TO_TITLE = "Title screen", "返回主菜单";
    NEXT = "Next", "下一关";
    RETRY = "Try again", "再玩一次";
    WATCH = "Watch again", "观看回放";
    REPLAY = "Replay: {0}", "回放：{0}";
    NO_REPLAY = "This record's replay cannot be read.", "无法读取这条纪录的回放。";
    TOO_LARGE_FOR_HINTS = "This level is too large for a hint to work out.", "关卡太大，无法算出提示。";
    WITH_HINTS = "With hints", "使用了提示";
    HINTED_RESULT = "{0}, with hints", "{0}（使用了提示）";
    WITHOUT_HINTS = "Without hints", "未用提示";
    NEW_BEST = "{0}  new best!", "{0}  新纪录！";
    AGAINST_PAR = "{0}  (par {1})", "{0}（标准 {1}）";

    STEPS = "Steps", "步数";
    PUSHES = "Pushes", "推动";
    TIME = "Time", "用时";
    SCORE = "Score", "得分";
    SPEED = "Speed", "速度";
    RANKED_BY = "Ranked by", "排名依据";
    RUNS = "Runs", "类别";
    NO_RECORDS = "No records yet.", "还没有纪录。";
    PICK_TO_WATCH = "Choose a record to watch it.", "选择一条纪录即可观看回放。";
    NAMELESS = "Explorer", "探险者";

    VOLUME = "Volume", "音量";
    MUSIC = "Music", "音乐";
    MUTED = "Muted", "已静音";
    SOUND_ON = "Sound on", "声音已开";
    LANGUAGE = "Language / 语言", "语言 / Language";
    SYSTEM_LANGUAGE = "System", "跟随系统";
    THIS_LANGUAGE = "English", "简体中文";
    WALKING_SPEED = "Walking speed", "行走速度";
    ZOOM = "Zoom", "缩放";
    FIT = "To fit", "自动";
    FRAME_CHAMBERS = "Zoom in on chambers", "进入石室时拉近";
    FULL_SCREEN = "Full screen", "全屏";
    REDUCED_MOTION = "Reduced motion", "减少动态效果";
    STUCK_WARNINGS = "Warn when stuck", "死局提醒";
    PLAYER_NAME = "Your name", "玩家名字";
    KEYS = "Keys", "按键";
    ON = "On", "开";
    OFF = "Off", "关";
    PRESS_A_KEY = "Press a key…", "请按键…";
    DEFAULT_KEYS = "Restore the default keys", "恢复默认按键";

    SIZE = "Size", "大小";
    CORRIDORS = "Corridors", "通道";
    BACKTRACKER = "Winding (backtracker)", "蜿蜒（回溯法）";
    PRIM = "Branching (Prim)", "分岔（Prim）";
    KRUSKAL = "Tangled (Kruskal)", "交错（Kruskal）";
    DIFFICULTY = "Difficulty", "难度";
    EASY = "Easy", "简单";
    NORMAL = "Normal", "普通";
    HARD = "Hard", "困难";
    SEED = "Seed", "种子";
    CODE = "Code", "分享码";
    COPY_CODE = "Copy the code", "复制分享码";
    PASTE_CODE = "Paste a friend's code", "粘贴朋友的分享码";
    START = "Enter the ruin", "进入遗迹";
    COPIED = "Copied.", "已复制。";
    BAD_SIZE = "Enter a size such as 40x30, from {0}x{0} to {1}x{1}.", "大小写作 40x30，范围从 {0}x{0} 到 {1}x{1}。";
    BAD_SEED = "Enter a whole number as the seed.", "种子须为整数。";

    CAMPAIGN = "Campaign", "闯关";
    PASTED = "Pasted", "已粘贴";
    LEVEL_NUMBER = "Level {0}", "第 {0} 关";
    BEST = "Best: {0} steps, {1} pushes", "最佳：{0} 步，推动 {1} 次";
    UNFINISHED = "Unfinished", "未完成";
}
