//! What a landmark is called, and what a visitor learns of it.

use super::{Name, Text};
use crate::stone::places::LandmarkKind;

/// Its name and a line about it. `choice` picks one of its lines.
pub(crate) fn words(kind: LandmarkKind, choice: usize) -> [Name; 2] {
    let [name, lines @ ..] = &WORDS[kind as usize];
    [name, &lines[choice % lines.len()]].map(|text| Name::new(|language| text.get(language).into()))
}

/// In the order of [`LandmarkKind::ALL`]: the name, and then the lines.
#[rustfmt::skip]
const WORDS: [[Text; 4]; LandmarkKind::ALL.len()] = [
    [
        Text::new("A statue", "石像"),
        Text::new("\"To our beloved governor.\" The name has been changed four times.", "“献给敬爱的总督。”名字已改刻过四回。"),
        Text::new("It points the way. Scholars have yet to agree to what.", "它指着一个方向。至于指向什么，学者们还在争论。"),
        Text::new("The sculptor was paid by the day, and it shows.", "石匠是按天领工钱的，看得出来。"),
    ],
    [
        Text::new("An obelisk", "方尖碑"),
        Text::new("Three sides list victories. The fourth lists what they cost.", "三面刻着战功，第四面刻着账单。"),
        Text::new("The important part is at the top.", "最要紧的话刻在碑顶。"),
        Text::new("\"This stone was pushed here. Nobody could pull it back.\"", "“此石推至此处，再无人拉得回去。”"),
    ],
    [
        Text::new("An old tree", "古树"),
        Text::new("Planted for shade, by someone who knew they would miss it.", "种树的人明知自己等不到这片树荫。"),
        Text::new("It began as a weed. The city was built round the mistake.", "它本是一棵杂草，后来全城都绕着它修。"),
        Text::new("Two names in the bark, now a long way apart.", "树皮上的两个名字，如今已隔得很远。"),
    ],
    [
        Text::new("A well", "古井"),
        Text::new("\"One wish each. No wishing for the well to be nearer.\"", "“每人限许一愿，不得许愿井离家近些。”"),
        Text::new("You drop a pebble. Much later, something says thank you.", "你丢下一颗石子。过了很久，底下传来一声谢谢。"),
        Text::new("The rope is a little shorter than the well is deep.", "井绳比井深短了那么一点。"),
    ],
    [
        Text::new("A brazier", "长明火"),
        Text::new("\"The last to leave will put this out.\"", "“最后离开的人，请把火熄掉。”"),
        Text::new("The sacred flame. Also where the night watch made tea.", "圣火。守夜人也在这里煮茶。"),
        Text::new("Nobody has fed it for an age. It seems not to have noticed.", "已经很久没人添柴，它好像还没发觉。"),
    ],
    [
        Text::new("A great bell", "大钟"),
        Text::new("\"Ring once for fire, twice for flood, thrice for dinner.\"", "“一响失火，两响发水，三响开饭。”"),
        Text::new("It was rung only once. The neighbours saw to that.", "它只响过一次，此后街坊们再没让它响。"),
        Text::new("Cast from every spoon in the city, in a year of soup.", "用全城的汤匙铸成，偏巧那年只有汤喝。"),
    ],
    [
        Text::new("A crystal", "晶簇"),
        Text::new("It shows the future, about one second ahead.", "它能照见未来，大约提前一秒。"),
        Text::new("It grows a finger a century. The fence has been moved twice.", "它百年长一指，围栏已经挪了两回。"),
        Text::new("\"Please do not lick.\"", "“请勿舔舐。”"),
    ],
    [
        Text::new("An arch", "拱门"),
        Text::new("Built for a triumph, the day before the news came.", "为凯旋而建。落成第二天，战报到了。"),
        Text::new("\"No entry. There is nothing behind it anyway.\"", "“禁止入内。反正后面什么也没有。”"),
        Text::new("The rest of the palace was to follow.", "宫殿的其余部分，原打算随后再修。"),
    ],
    [
        Text::new("A sundial", "日晷"),
        Text::new("\"It is earlier than you fear.\"", "“时候比你担心的要早。”"),
        Text::new("Ten minutes slow. The sun has been informed.", "慢了十分钟，已通知太阳。"),
        Text::new("By torchlight, it is any time you like.", "举着火把看，你想几点就是几点。"),
    ],
    [
        Text::new("A stone head", "巨石头像"),
        Text::new("The body is said to be underneath, and sitting down.", "据说身子埋在下面，而且是坐着的。"),
        Text::new("It answers any question with a long and thoughtful silence.", "无论问它什么，它都报以深思熟虑的沉默。"),
        Text::new("A poor likeness, said the king, who was never seen again.", "国王说雕得不像。此后再没人见过国王。"),
    ],
    [
        Text::new("A pagoda", "宝塔"),
        Text::new("One floor for each virtue. They meant to build more.", "一层代表一种美德。本来还想多盖几层。"),
        Text::new("The stairs were left out, to keep the top floor pure.", "为保顶层清净，没有修楼梯。"),
        Text::new("Its chimes predict the wind, just after it blows.", "檐铃能预报风，就在风吹过之后。"),
    ],
    [
        Text::new("A shrine", "神龛"),
        Text::new("\"You have come a long way. Wipe your feet.\"", "“远道而来，请先擦擦鞋。”"),
        Text::new("Every step is worn in the middle, and all of them going up.", "每级台阶都磨凹了，脚印全是朝上的。"),
        Text::new("\"Whoever moved our stones: thank you.\"", "“不知是谁替我们搬了石头，多谢。”"),
    ],
];
