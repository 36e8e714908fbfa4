//! Shortening a win, and a hint that takes long.

texts! {
    SHORTEN = "Shorten my solution", "缩短我的解法";
    SHORTENING = "Looking for a shorter way…", "正在寻找更短的解法…";
    IS_BEST_BY_STEPS = "Perfect. No way takes fewer steps than yours.", "完美！没有步数更少的解法。";
    IS_BEST_BY_PUSHES = "Perfect. No way takes fewer pushes than yours.", "完美！没有推动更少的解法。";
    NONE_FOUND = "No shorter way was found.", "没有找到更短的解法。";
    FROM_TO = "{0} → {1}", "{0} → {1}";
    SAVING = "Saving {0} of {1}: your steps {2} to {3}", "第 {0} 处（共 {1} 处）：你的第 {2} 至 {3} 步";
    YOURS = "Yours", "你的走法";
    SHORTER = "Shorter", "更短的走法";
    NOT_NEEDED = "None of it is needed", "这一段都可以省去";
    OTHER_SAVINGS = "other savings", "其他各处";
    WATCH_ALL = "watch it all", "完整观看";
    BY_PUSHES = "fewest pushes", "最少推动";
    BY_STEPS = "fewest steps", "最少步数";

    KEEP_LOOKING = "No way was found yet. Press {0} to keep looking while you play.", "还没找到解法。按 {0} 可以边玩边继续找。",
        Touch: "No way was found yet. Tap {0} to keep looking while you play.", "还没找到解法。点按{0}可以边玩边继续找。";
    STILL_LOOKING = "Still looking for a way. Shift+{0} stops.", "仍在寻找解法。按 Shift+{0} 停止。",
        Touch: "Still looking for a way. You can stop that under “more”.", "仍在寻找解法。可在「更多」里停止。",
        Pad: "Still looking for a way. RT+{0} stops.", "仍在寻找解法。按 RT+{0} 停止。";
    POSITIONS_TRIED = "Still looking: {1} thousand positions so far. Shift+{0} stops.", "仍在寻找：已试过 {1}k 个局面。按 Shift+{0} 停止。",
        Touch: "Still looking: {1} thousand positions so far.", "仍在寻找：已试过 {1}k 个局面。",
        Pad: "Still looking: {1} thousand positions so far. RT+{0} stops.", "仍在寻找：已试过 {1}k 个局面。按 RT+{0} 停止。";
    FOUND = "A way is found. Press {0} for the hint.", "找到解法了。按 {0} 查看提示。",
        Touch: "A way is found. Tap {0} to see it.", "找到解法了。点按{0}即可查看。";
    FOUND_EARLIER = "A way is found from step {1}. {0} takes you back there.", "找到了从第 {1} 步起的解法。按 {0} 回到那里。";
    LOST_EARLIER = "There was no way to win from step {0}.", "第 {0} 步时已是死局。";
}
