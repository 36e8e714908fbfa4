//! Chapters, their cards, and the ending.

use super::Text;

texts! {
    WON = "Won", "已过";
    STARS = "Stars", "星数";
    ONWARD = "Onward", "继续前行";
    ONWARD_KEY = "onward", "继续前行";
    SKIP_KEY = "skip", "跳过";
    TITLE_KEY = "title screen", "返回主菜单";
    CREDITS_KEY = "credits", "制作名单";

    CHAPTER = "Chapter {0}", "第 {0} 章";
    CHAPTER_FINISHED = "Chapter {0} complete", "第 {0} 章完成";
    PART_END = "End of part {0}", "第 {0} 部 完";
    NEXT_PART = "The road goes on. Ahead lies part {0}: {1}.", "路还没有走完。前方是第 {0} 部：{1}。";
    TOTALS = "Levels won {0}  ·  Stars {1}", "过关 {0}  ·  星数 {1}";
    THE_END = "THE END", "全剧终";
    THANKS = "Thank you for playing", "感谢你一路同行";
    FAREWELL = "There is always another ruin: every expedition is a new one.", "遗迹是走不完的：每一次远征，都是一座新的城。";
}

/// What was done, and by whom or with what. The ending shows one at each chapter's court.
pub(crate) const ROLL: [[Text; 2]; 12] = [
    [
        Text::new("Stone Maze", "石头迷阵"),
        Text::new("A game of stones and hollows", "石头与石穴的游戏"),
    ],
    [
        Text::new("Design and code", "设计与程序"),
        Text::new("Written by language models", "由语言模型编写"),
    ],
    [
        Text::new("Levels", "关卡"),
        Text::new("Designed by models, with a search for help", "由模型设计，辅以搜索"),
    ],
    [
        Text::new("Pictures", "美术"),
        Text::new("Written as text, and painted as you play", "以文本写成，游玩时绘出"),
    ],
    [
        Text::new("Music and sound", "音乐与音效"),
        Text::new("Synthesised. Nothing was recorded", "全部合成，没有一段录音"),
    ],
    [
        Text::new("Every letter on the screen", "屏幕上的每一个字"),
        Text::new(
            "GNU Unifont, by Roman Czyborra, Paul Hardy and others",
            "GNU Unifont，作者 Roman Czyborra、Paul Hardy 等",
        ),
    ],
    [
        Text::new("Pushing, and never pulling", "只能推，不能拉"),
        Text::new("After Sokoban, by Hiroyuki Imabayashi", "源自今林宏行的《仓库番》"),
    ],
    [Text::new("Built in", "编程语言"), Text::new("Rust", "Rust")],
    [
        Text::new("The window", "窗口"),
        Text::new("winit, softbuffer, pixels and wgpu", "winit、softbuffer、pixels 与 wgpu"),
    ],
    [
        Text::new("And many more libraries", "还有许多程序库"),
        Text::new(
            "Run \"stone-maze notices\" for their authors",
            "运行 stone-maze notices 可查看它们的作者",
        ),
    ],
    [
        Text::new("Licence", "许可"),
        Text::new("MIT: yours to share and to change", "MIT：可自由分享与修改"),
    ],
    [Text::new("Stones moved by", "搬石头的人"), Text::new("{0}", "{0}")],
];

/// Stands in the roll for a player who has given no name.
pub(crate) const YOU: Text = Text::new("You", "你");
