//! The full map, and the picture of a won ruin.

texts! {
    YOU = "You", "你";
    PIN = "Your pin", "你的图钉";
    UNSOLVED = "Unsolved room", "未解的石室";
    SOLVED = "Solved room", "已解的石室";
    SHUT_GATE = "Shut gate", "关着的石门";
    OPEN_GATE = "Open gate", "开着的石门";
    RELIC = "Relic", "遗珍";
    TABLET = "Tablet", "石碑";
    EXIT = "Exit", "出口";
    TO_EXIT = "To the flag", "距旗帜";
    PIN_KEY = "pin", "图钉";

    SAVE_PICTURE = "Save the picture", "保存路线图";
    PICTURE_SAVED = "Saved as {0}", "已保存为 {0}";
    CODE = "Stone Maze  code {0}", "石头迷阵  分享码 {0}";
}
