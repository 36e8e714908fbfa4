//! Expeditions, their finds and the journal.

texts! {
    EXPEDITION = "Expedition", "远征";
    ABOUT = "A lost city of five regions. Find its sanctum, and what relics you can.", "一座失落之城，分为五域。找到圣殿，并沿途寻访遗珍。";
    SHORT = "Short", "短途";
    MEDIUM = "Medium", "中途";
    GRAND = "Grand", "长途";
    DAILY = "Today's, the same for everyone", "今日远征，人人相同";
    CUSTOM = "Size, seed or code…", "大小、种子或分享码…";
    NAME = "Expedition {0}  seed {1}", "远征 {0}  种子 {1}";
    SET_OUT = "Set out", "出发";
    ANOTHER = "Another expedition", "再次远征";
    WON = "You have opened the sanctum", "圣殿之门已开";
    HELP = "Find the sanctum. The flag at the edge gives its bearing, and chevrons a way. Most gates have a way round.", "找到圣殿。屏幕边缘的旗帜指出它的方位，地上的箭头指出一条路。多数石门可以绕行。";
    GOAL = "Chevrons lead to the sanctum, and relics lie off the way. Stones open gates.", "循着地上的箭头可到圣殿，遗珍藏在岔路上。推石可开门。";
    DISTRICT_AND_RELICS = "{0}  ·  relics {1}", "{0}  ·  遗珍 {1}";
    DISTRICT_EMPTIED = "{0}  ·  every relic found", "{0}  ·  遗珍已寻齐";
    EXIT_IS_HERE = "The flag is in this district", "旗帜就在本区";
    EXIT_IS_NEXT = "The flag is one district away", "再过一区就是旗帜";
    EXIT_IS_FAR = "The flag is {0} districts away", "离旗帜还有 {0} 区";
    RELICS_SIGHTED = "From here you make out the district's relics. {0} shows them.", "在这里能望见本区的遗珍。按 {0} 查看。";
    ONLY_CHARTED = "You have only read of that place. Find the way on foot.", "那里你只在石碑上见过，得自己找路过去。";
    LEADS_NEARER = "This room leads to {0}, nearer the flag.", "这间石室通往{0}，离旗帜更近。";
    LEADS_ROUND = "This room leads to {0}: a way round.", "这间石室通往{0}，是一条绕行的路。";
    LEADS_TO_RELIC = "This room guards a relic.", "这间石室守着一件遗珍。";
    STAR_EARNED = "With {0} relics, a win earns {1} stars.", "已得 {0} 件遗珍，过关可得 {1} 颗星。";
    GATE_WAITS = "Stones that this gate still waits for: {0}", "这道门还差 {0} 块石头才会打开。";
    GATE_FROM_BEHIND = "This gate opens from the other side.", "这道门要从另一侧打开。";

    CHAMBERS = "Chambers", "石室";
    NEXT_STAR = "Relics for next star", "下颗星所需遗珍";
    RELICS_HERE = "here", "本区";
    RELICS = "Relics", "遗珍";
    JOURNAL = "Journal", "手记";
    JOURNAL_KEY = "journal", "手记";
    NEXT_JOURNAL = "other journeys", "其他旅程";
    EMPTY_JOURNAL = "The relics that you take are recorded here.", "拿到的遗珍会记录在这里。";
    LOOK_FOR_GLINTS = "Look for a glint at the end of a passage.", "留意通道尽头的闪光。";
    NOT_FOUND = "Not found yet", "尚未找到";
    SPOILED = "This room can no longer be solved, but you can win without it.", "这间石室已无解，但不影响过关。";
    TABLET_READ = "The tablet bears a plan of this district. {0} shows it.", "石碑上刻着本区的地图。按 {0} 查看。";

    HOLLOW_LESSON = "Fill each hollow. A stone stays there for good, so mind the order.", "填满每个石穴。石头落入后不能再动，要留意先后。";
    PLATE_LESSON = "A plate holds its gate open only while a stone rests on it.", "石头压着压板，石门才会一直开着。";
    PIT_LESSON = "A stone fills a pit for good, and makes a way across it.", "石头能填平深坑，填平之后便可通行。";
    ICE_LESSON = "A stone slides over ice until something stops it. You do not.", "石头在冰上会一滑到底，你却不会打滑。";
    TWO_RUNES_LESSON = "A hollow with two runes counts for both of their gates.", "带两个符文的石穴，对两道石门都算数。";
    CRACKS_LESSON = "Cracks hide a hollow. Stand beside them to see it.", "裂纹下面藏着石穴，走到旁边就能看见。";
}
