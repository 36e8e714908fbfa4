//! Klotski, Snake and 2048.

use super::Text;
use super::problems::Problem;
use crate::arcade::klotski::{GridError, LayoutError, Role};
use crate::arcade::sheet::SheetError;
use crate::arcade::snake::StageError;

texts! {
    KLOTSKI = "Klotski", "华容道";
    SNAKE = "Snake", "贪吃蛇";
    TWENTY48 = "2048", "2048";
    GAME_AND_TITLE = "{0}: {1}", "{0}：{1}";
    BEST = "Best", "最佳";
    BEST_IS = "Best {0}", "最佳 {0}";
    GAME_OVER = "Game over", "游戏结束";
    OWN_FILES = "Paste your own, or put files in {0}", "可粘贴自己的设计，或把文件放入 {0}";
    OWN = "your own", "自定义";
    NOTHING_THERE = "There is no board in that text.", "这段文字里没有棋盘。";
    NEW_GAME = "new game", "新游戏";
    SLIDE = "slide", "移动";
    MOUSE_DRAG = "Drag", "拖动", Touch: "", "", Pad: "", "";
    DRAG = "Drag", "拖动", Pad: "", "";

    FIND_THE_WAY = "Here a click leads only over ground that you have walked, and then in a straight line.", "在迷宫天梯里，单击只能沿走过的路前进，再直走一段。",
        Touch: "Here a tap leads only over ground that you have walked, and then in a straight line.", "在迷宫天梯里，点按只能沿走过的路前进，再直走一段。",
        Pad: "Here you can travel only over ground that you have walked, and then in a straight line.", "在迷宫天梯里，只能沿走过的路前往，再直走一段。";

    CAO_CAO = "Cao Cao", "曹操";
    SOLDIER = "Soldier", "卒";
    MOVES = "Moves", "步数";
    FEWEST = "Fewest", "最少";
    FEWEST_IS = "Fewest moves {0}", "最少 {0} 步";
    LAYOUTS = "Layouts", "选择布局";
    LAYOUTS_KEY = "layouts", "布局";
    RANDOM_LAYOUT = "Random ({0})", "随机布局（{0}）";
    RANDOM_ABOUT = "A new layout that takes {0} to {1} moves", "新生成的布局，最少需 {0} 至 {1} 步";
    NEXT_LAYOUT = "Next layout", "下一个布局";
    PASTE_LAYOUT = "Paste a layout", "粘贴布局";
    UNSOLVABLE = "That layout has no solution.", "这个布局无解。";
    CAO_CAO_ESCAPED = "Cao Cao has escaped", "曹操逃出了华容道";
    KLOTSKI_GOAL = "Slide Cao Cao, the big red piece, out through the door below.", "滑动棋子，让红色的曹操从下方的出口逃走。";
    NEXT_PIECE = "next piece", "换棋子";
    TO_THAT_SIDE = "to that side", "移向所点一侧";
    KLOTSKI_HELP = "Slide the pieces until Cao Cao, the largest, stands at the door in the bottom wall.\n\nDrag a piece, or click the side that it should move to. An arrow key slides the chosen piece, or else chooses one that can go that way.\n\nSlides of one piece in a row count as one move.", "滑动棋子，让最大的曹操走到下方的出口。\n\n可以拖动棋子，或单击它要移向的那一侧。方向键滑动选中的棋子；若它走不动，则改选一枚能朝该方向走的。\n\n连续滑动同一枚棋子只算一步。",
        Touch: "Slide the pieces until Cao Cao, the largest, stands at the door in the bottom wall.\n\nDrag a piece, or tap the side that it should move to.\n\nSlides of one piece in a row count as one move.", "滑动棋子，让最大的曹操走到下方的出口。\n\n可以拖动棋子，或点按它要移向的那一侧。\n\n连续滑动同一枚棋子只算一步。",
        Pad: "Slide the pieces until Cao Cao, the largest, stands at the door in the bottom wall.\n\nThe stick slides the chosen piece, or else chooses one that can go that way.\n\nSlides of one piece in a row count as one move.", "滑动棋子，让最大的曹操走到下方的出口。\n\n摇杆滑动选中的棋子；若它走不动，则改选一枚能朝该方向走的。\n\n连续滑动同一枚棋子只算一步。";

    STAGES = "Stages", "选择场地";
    STAGES_KEY = "stages", "场地";
    OPEN_COURT = "The Open Court", "空庭";
    SMALL_COURT = "The Small Court", "小院";
    STAGE = "Stage", "关卡";
    FOOD = "Fruit", "果子";
    MILLISECONDS = "{0} ms", "{0} 毫秒";
    ENDLESS = "Play until the board is full", "一直玩到填满场地";
    GOAL_IS = "Eat {0} to go on", "吃到 {0} 个果子即过关";
    TURN = "turn", "转向";
    SNAKE_READY = "{0}. Press an arrow key to start.", "{0}：按方向键开始。", Touch: "{0}. Swipe to start.", "{0}：滑动即可开始。", Pad: "{0}. Steer to start.", "{0}：推动摇杆开始。";
    SNAKE_PAUSED = "Paused. Press an arrow key.", "已暂停，按方向键继续。", Touch: "Paused. Swipe to go on.", "已暂停，滑动即可继续。", Pad: "Paused. Steer to go on.", "已暂停，推动摇杆继续。";
    SNAKE_WON = "The serpent has eaten its fill", "石蛇吃饱了";
    SNAKE_HELP = "Eat the fruit, and touch neither a wall nor yourself. Fruit scores more the sooner you reach it and the faster you go.\n\nOn a walled stage, enough fruit leads to the next, and items come and go:\nA coin gives points.\nAn hourglass slows you down.\nShears shorten your tail.", "吃掉果子，不要撞到墙或自己。吃得越早、速度越快，得分越高。\n\n在有墙的场地里，吃够果子即进入下一关，其间会出现限时道具：\n铜钱：加分。\n沙漏：暂时减速。\n剪刀：缩短蛇尾。";

    TWENTY48_READY = "Click or press a key to start.", "单击或按任意键开始。", Touch: "Swipe to slide the tablets.", "滑动即可移动石板。", Pad: "Slide the tablets with the stick.", "用摇杆滑动石板。";
    LARGEST_TABLET = "Largest", "最大数字";
    KEEP_GOING = "keep going", "继续挑战";
    TWENTY48_WON = "You made 2048! Click or press Enter to keep going.", "合成了 2048！单击或按 Enter 继续挑战。",
        Touch: "You made 2048! Tap to keep going.", "合成了 2048！点按即可继续挑战。",
        Pad: "You made 2048! Press A to keep going.", "合成了 2048！按 A 继续挑战。";
    NO_MOVE_LEFT = "No move is left", "无路可走了";
    TWENTY48_HELP = "Slide all the tablets one way. Two with the same number merge and score their sum, and after each move a new one appears.\n\nMake 2048 to win, and keep going if you like. The game ends when nothing can move.\n\nA move that is undone and made again brings the same new tablet.", "把所有石板滑向一侧。数字相同的两块会合并，并得到相应的分数；每走一步都会出现一块新石板。\n\n合成 2048 即获胜，之后还可以继续。无法移动时游戏结束。\n\n撤销后再走同一步，出现的新石板不变。";
}

pub(crate) fn name_of(role: Role) -> Text {
    match role {
        Role::CaoCao => CAO_CAO,
        Role::General(number) => GENERALS[number],
        Role::Soldier => SOLDIER,
    }
}

const GENERALS: [Text; Role::GENERALS] = [
    Text::new("Guan Yu", "关羽"),
    Text::new("Zhang Fei", "张飞"),
    Text::new("Zhao Yun", "赵云"),
    Text::new("Ma Chao", "马超"),
    Text::new("Huang Zhong", "黄忠"),
    Text::new("Wei Yan", "魏延"),
    Text::new("Jiang Wei", "姜维"),
    Text::new("Ma Dai", "马岱"),
];

impl<Cause: Problem> Problem for SheetError<Cause> {
    fn in_chinese(&self) -> String {
        format!("第 {} 行：{}", self.line, self.cause.in_chinese())
    }
}

impl Problem for LayoutError {
    fn in_chinese(&self) -> String {
        match self {
            LayoutError::Grid(GridError::Height(rows)) => {
                format!("棋盘须有 5 行，这里有 {rows} 行")
            }
            LayoutError::Grid(GridError::Width { row, cells }) => {
                format!("每行须有 4 格，棋盘第 {row} 行有 {cells} 格")
            }
            LayoutError::Grid(GridError::Character(letter, at)) => {
                format!("{at} 处的 {letter:?} 既不是棋子的字母，也不是表示空格的 '.'")
            }
            LayoutError::Grid(GridError::Shape(letter, at)) => {
                format!("{at} 处的棋子 {letter} 不是 1x1、2x1、1x2 或 2x2；每枚棋子须用不同的字母")
            }
            LayoutError::Grid(GridError::BigPieces(count)) => {
                format!("须有一枚 2x2 的曹操，这里有 {count} 枚")
            }
            LayoutError::AlreadySolved => "曹操已经在出口了".into(),
            LayoutError::Par(text) => format!("Par 须为步数，而不是 {text:?}"),
        }
    }
}

impl Problem for StageError {
    fn in_chinese(&self) -> String {
        match self {
            StageError::Size(size) => format!("场地为 {size}，每边须为 4 至 128 格"),
            StageError::Ragged(row) => format!("场地第 {row} 行与第一行不等长"),
            StageError::Character(letter, at) => {
                format!("{at} 处的 {letter:?} 不是墙（#）、地面（.）或蛇头（< ^ > v）")
            }
            StageError::Heads(count) => format!("场地须有一个蛇头（< ^ > v），这里有 {count} 个"),
            StageError::NoRoom(at) => format!("{at} 处须为地面，以容纳蛇身或第一步"),
            StageError::WalledOff(at) => format!("{at} 处的地面被墙围住，那里的果子吃不到"),
            StageError::Goal(text) => format!("Goal 须为果子的个数，而不是 {text:?}"),
        }
    }
}
