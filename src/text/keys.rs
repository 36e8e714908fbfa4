//! What the keys do, in words short enough for the bottom bar.

texts! {
    LEFT = "left", "向左";
    UP = "up", "向上";
    RIGHT = "right", "向右";
    DOWN = "down", "向下";
    MOVE = "move", "移动";
    RUN = "run", "奔跑";
    UNDO = "undo", "撤销";
    UNDO_PUSH = "undo a push", "撤销推动";
    REDO = "redo", "重做";
    RESET = "reset", "重来";
    HINT = "hint", "提示";
    AUTO_PLAY = "auto-play", "自动演示";
    REWIND = "rewind", "回到有解处";
    RESET_CHAMBER = "reset chamber", "重置石室";
    MAP = "map", "地图";
    PATH = "show the path", "显示通路";
    PAUSE = "pause", "暂停";
    PLAY = "play", "播放";
    STEP = "step", "单步";
    FASTER = "faster", "加速";
    SLOWER = "slower", "减速";
    ZOOM = "zoom", "缩放";
    ZOOM_IN = "zoom in", "放大";
    ZOOM_OUT = "zoom out", "缩小";
    MUTE = "mute", "静音";
    UNMUTE = "sound on", "打开声音";
    HELP = "help", "帮助";
    FULL_SCREEN = "full screen", "全屏";
    MENU = "menu", "菜单";
    BACK = "back", "返回";
    STOP = "stop", "停止";
    TRAVEL = "travel", "前往";
    TRAVEL_OR_PUSH = "travel, push", "前往、推石";
    COPY_PASTE = "copy, paste", "复制、粘贴";
    EDIT = "edit", "编辑";
    OPEN = "play", "开始";

    ARROWS = "Arrows", "方向键", Touch: "Swipe", "滑动", Pad: "Stick", "摇杆";
    ARROWS_OR_DRAG = "Arrows", "方向键", Touch: "Drag", "拖动", Pad: "Stick", "摇杆";
    ARROWS_ONLY = "Arrows", "方向键", Touch: "", "", Pad: "Stick", "摇杆";
    ARROWS_OR_TAP = "Arrows", "方向键", Touch: "Tap", "点按", Pad: "Stick", "摇杆";
    CLICK = "Click", "单击", Touch: "Tap", "点按", Pad: "", "";
    WHEEL = "Wheel", "滚轮", Touch: "Pinch", "捏合", Pad: "", "";
    CONTROL_C_V = "Ctrl+C, V", "Ctrl+C、V", Touch: "", "", Pad: "", "";
    UNBOUND = "none", "无";
}
