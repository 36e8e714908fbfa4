//! The timeline, snapshots and reverse play.

texts! {
    TIMELINE = "timeline", "时间线";
    TO_START = "to start", "到开头";
    TO_END = "to end", "到末尾";
    STEP_BACK = "step back", "单步后退";
    PUSH_BACK = "last push", "上一推";
    PUSH_ON = "next push", "下一推";
    PUSH_BY_PUSH = "push by push", "逐推查看";
    LEFT_AND_RIGHT = "← →", "← →", Touch: "Swipe", "滑动", Pad: "Stick", "摇杆";
    SNAPSHOTS = "snapshots", "快照";
    REVERSE = "reverse play", "逆推";
    TAKE_OVER = "take over", "接手";
    CLOSE = "close", "关闭";
    OPEN_TIMELINE = "Timeline", "时间线";
    LINE_SHELVED = "The moves that lay ahead are kept. {0} and then {1} bring them back.", "后面的走法已保留。先按 {0}，再按 {1} 即可找回。";
    TAKEN_OVER = "The moves are yours. Find a shorter way back to them, and {0} will play the rest.", "已接手这份走法。抄近路回到原来的局面后，按 {0} 即可走完余下的部分。";
    REJOINED = "Back on the solution: {0} steps and {1} pushes, from {2} and {3}. {4} plays the rest.", "已接回原解法：{0} 步 {1} 推（原为 {2} 步 {3} 推）。按 {4} 走完余下的部分。";
    MET_REVERSE = "You have met your reverse game. {0} plays the rest.", "已与逆推会合。按 {0} 走完余下的部分。";

    SNAPSHOTS_HEADING = "Snapshots", "快照";
    SNAPSHOTS_ABOUT = "Enter keeps this attempt under a name, or loads one. Del deletes one.", "按 Enter 为当前尝试命名保存，或载入所选快照；按 Del 删除。",
        Touch: "Keep this attempt under a name, or tap one to load it. Hold one to choose it for deleting.", "为当前尝试命名保存，或点按快照载入；长按选中后可删除。",
        Pad: "Keep this attempt under a name, or load one.", "为当前尝试命名保存，或载入所选快照。";
    KEEP_IT = "Keep this attempt", "保存当前进度";
    KEEP_AS = "Keep as", "保存为";
    SNAPSHOT_NUMBER = "Snapshot {0}", "快照 {0}";
    SNAPSHOT_KEPT = "Kept as “{0}”.", "已保存为“{0}”。";
    NO_MOVES_TO_KEEP = "There is no move to keep yet.", "还没有可保存的走法。";
    COUNTS = "{0} steps, {1} pushes", "{0} 步 {1} 推";
    DELETE_AGAIN = "Del again deletes it", "再按 Del 即删除", Touch: "Once more deletes it", "再按一次即删除", Pad: "Once more deletes it", "再按一次即删除";
    IN_FILE = "In the file: {0}", "文件中：{0}";
    REVERSE_COUNTS = "{0} steps, {1} pulls", "{0} 步 {1} 拉";
    NOT_ON_TRIAL = "That needs a real game, not a trial.", "试玩时不能使用此功能。";

    REVERSE_HEADING = "Reverse play", "逆推";
    REVERSE_OF = "Reverse: {0}", "逆推：{0}";
    ONLY_CLASSIC = "Only a Sokoban level can be played in reverse.", "只有推箱子关卡可以逆推。";
    NO_ROOM = "The goals leave no floor to start on.", "目标占满了地面，没有落脚之处。";
    NO_REVERSE_HINTS = "Hints are for the forward game.", "提示只用于正推。";
    PULLS = "Pulls", "拉动";
    FORWARD = "forward", "正推";
    LET_GO = "no pull", "不拉箱子";
    OTHER_AREA = "other start", "换个起点";
    DRAG_TO_PULL = "travel, pull", "前往、拉箱";
    REVERSE_LINE = "Walk away from a box to pull it. Bring them all to the outlines.", "背对箱子走即可拉动它。把箱子都拉回虚框处。";
    REVERSE_HELP = "The boxes start on the goals, and you pull them. Until the first pull you may start anywhere. Once they stand as they did at the start, or at any point of your forward attempt, the two halves join and the level is won.", "箱子从目标上出发，由你往回拉。第一次拉动之前可以任选起点。只要箱子回到初始布局，或与正推途中的任一局面相同，两段走法就会接上，即告过关。";
    OUTLINE_CUT_OFF = "The boxes match, but you are on the wrong side of them.", "箱子的位置对了，但你站错了一边。";
    CANNOT_PULL = "That box cannot be pulled there.", "那个箱子拉不到那里。";
    CANNOT_WALK = "You cannot get there.", "走不到那里。";
    STARTED_ALREADY = "The start can change only before the first pull.", "只有第一次拉动之前才能换起点。";

    LIGHT_ALL = "Light the whole board", "照亮整个地图";
    MORE_KEYS = "Tab: more keys", "Tab：更多按键", Touch: "Tap: more", "点按：更多", Pad: "", "";
}
