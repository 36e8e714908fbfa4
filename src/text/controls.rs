//! Gestures and a gamepad's controls. A name that is empty on a device is not listed there.

texts! {
    MORE = "more", "更多";
    OPEN = "open", "打开";
    CHOOSE = "choose", "选中";
    SCROLL = "scroll", "滚动";
    KEEP_WALKING = "keep walking", "持续行走";
    PUSH_FAR = "push a stone", "推动石头";
    STOP_LOOKING = "stop looking", "停止寻找";
    COPY_MOVES = "copy moves", "复制走法";
    QUOTED = "“{0}”", "「{0}」";

    PAD_ENTER = "", "", Pad: "A", "A";
    TAP = "", "", Touch: "Tap", "点按";
    HOLD = "", "", Touch: "Hold", "长按";
    FINGER_DRAG = "", "", Touch: "Drag", "拖动";
    TWO_FINGERS = "", "", Touch: "2 fingers", "双指";
    SWIPE_AND_HOLD = "", "", Touch: "Swipe+hold", "滑后按住";

    HOW_TO_WALK = "Walk to the flag with the arrow keys or {0}.", "用方向键或 {0} 走到旗帜处。",
        Touch: "Swipe anywhere to take a step, and reach the flag.", "在任意处滑动即可迈步，走到旗帜处。",
        Pad: "Walk to the flag with the stick or the cross.", "用摇杆或十字键走到旗帜处。";
    HOW_TO_HURRY = "Hold Shift to run, or click a tile to walk there.", "按住 Shift 奔跑，或单击一处直接走过去。",
        Touch: "Swipe and hold to keep walking, or tap a tile to go there.", "滑动后按住可持续行走，点按一处可直接走过去。",
        Pad: "Hold RT to run.", "按住 RT 奔跑。";
    HOW_TO_PUSH_FAR = "Click a stone, then a tile, to push it all the way there.", "单击石头，再单击目的地，就能一路推过去。",
        Touch: "Drag a stone to a tile, to push it all the way there.", "把石头拖到某处，即可一路推过去。",
        Pad: "Keep leaning on a stone to push it on and on.", "一直朝石头走，就能连续推动它。";
}
