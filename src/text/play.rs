//! The stone game and the maze ladder.

texts! {
    STONE_GAME = "Stone Maze", "石头迷阵";
    LADDER = "Maze ladder", "迷宫天梯";
    RUIN = "Ruin {0}  seed {1}", "遗迹 {0}  种子 {1}";
    MAZE = "Maze {0}  seed {1}", "迷宫 {0}  种子 {1}";
    RUNG = "Maze {0}", "迷宫 {0}";
    UNTITLED = "Untitled", "未命名";
    HOLLOWS = "Hollows", "石穴";
    PAR = "Par", "标准";
    GOALS = "Goals", "目标";
    SEED_AND_CODE = "Seed {0}  code {1}", "种子 {0}  分享码 {1}";
    HASH = "Hash {0}", "哈希 {0}";
    BY = "By {0}", "作者：{0}";
    ESCAPED = "You found the way out", "成功走出迷阵";
    SOLVED = "Solved", "过关";
    NEXT_RUIN = "Another ruin", "再来一座遗迹";
    BIGGER_MAZE = "A bigger maze", "更大的迷宫";
    CHOOSE_SIZE = "Choose the size", "选择大小";
    CLIMB = "Climb", "开始攀登";
    LADDER_ABOUT = "Each maze has one way through. Escape it, and the next is bigger.", "每座迷宫只有一条通路。走出去，下一座会更大。";

    COPY_BOARD = "Copy the board", "复制地图";
    COPY_POSITION = "Copy the position", "复制当前局面";
    COPY_MOVES = "Copy my moves", "复制我的走法";
    PASTE = "Paste moves or a board", "粘贴走法或地图";
    WATCH_SOLUTION = "Watch the level's solution", "观看关卡自带的解法";
    MOVE_BLOCKED = "Move {0} cannot be played here.", "第 {0} 步在这里走不通。";
    NOTHING_TO_PASTE = "The clipboard holds no text.", "剪贴板里没有文字。";

    THINKING = "Thinking…", "思考中…";
    NO_ANSWER = "No way was found in time. There may still be one.", "一时没有找到解法，但未必无解。";
    STUCK = "No way to win from here. Press {0} to rewind.", "已成死局。按 {0} 回到有解处。",
        Touch: "No way to win from here. Tap {0} to go back.", "已成死局。点按{0}回到有解处。";
    LOST = "No way to win from here, but you can rewind or undo.", "已成死局，但可以回退或撤销。";
    STARTED_AGAIN = "The whole ruin is reset. {0} brings everything back.", "整座遗迹已重置。按 {0} 可全部恢复。";
    GATE_OPENS = "A gate opens", "石门开了";
    GATE_SHUTS = "A gate shuts", "石门关了";
    EXIT_OPENS = "The exit opens", "出口开了";
    EXIT_SHUTS = "The exit shuts", "出口关了";
    SILL_STOPS = "Stones cannot cross a sill.", "石头过不了门槛。";
    SEATED_STAYS = "A seated stone never moves again. {0} undoes a move.", "落入石穴的石头不能再动。按 {0} 可撤销。";
    NO_ROUTE = "There is no way to win this level.", "这一关无解。";
    NOT_STUCK = "No dead end found, so nothing to rewind.", "尚未发现死局，无需回退。";
    NO_CHAMBER = "There is no chamber to reset.", "没有可重置的石室。";
    CANNOT_TRAVEL = "No known path leads there.", "还不知道去那里的路。";
    OUT_OF_REACH = "That stone cannot get there.", "那块石头推不到那里。";
    STONE_IS_FAST = "That stone cannot be pushed from here.", "从这里推不动那块石头。";

    STONE_HELP = "Push stones into hollows to open the gates, and reach the flag. In a ruin, follow the chevrons and the pointer.", "把石头推入石穴来打开石门，然后走到旗帜处。在遗迹里，可循着地上的箭头和屏幕边缘的指针前进。";
    CLASSIC_HELP = "Push every box onto a goal. A box may leave its goal again, but it cannot be pulled, and two cannot be pushed at once.", "把每个箱子都推到目标上。箱子可以再被推离目标，但不能拉，也不能同时推两个。";
    LADDER_HELP = "Find the one way to the flag. Each maze that you escape leads to a bigger one.", "找到通往旗帜的唯一通路。每走出一座迷宫，就会迎来更大的一座。";
    HOLLOW_IS = "Hollow: keeps its stone", "石穴：石头落入后不再移动";
    CRACKS_ARE = "Cracks: a hidden hollow", "裂纹：下面藏着石穴";
    PIT_IS = "Pit: fill it with a stone", "深坑：可用石头填平";
    ICE_IS = "Ice: stones slide over it", "冰面：石头会一滑到底";
    PLATE_IS = "Plate: a stone must stay on", "压板：须有石头压着";
    RELIC_IS = "Relic: yours to take", "遗珍：走上去即可拿到";
    TABLET_IS = "Tablet: a district's map", "石碑：刻着本区的地图";
    SILL_IS = "Sill: stones cannot cross", "门槛：石头过不去";
    GATE_IS = "Gate: fill its rune's hollows", "石门：填满同符文的石穴即开";
    EXIT_IS = "Exit: open when its flag flies", "出口：旗帜展开即可通过";
    GOAL_IS = "A goal", "目标";
}
