//! The file browser.

texts! {
    OPEN_FILE = "Open a file…", "打开文件…";
    FIND = "Name or path", "名称或路径";
    UP = "Up one folder", "上一级";
    HOME = "Home", "主目录";
    DOWNLOADS = "Downloads", "下载";
    OWN_LEVELS = "My levels", "我的关卡";
    SHORTCUT = "shortcut", "快捷位置";
    LEVEL_FILES = "Level files (.txt .xsb .sok .slc): {0}", "关卡文件（.txt .xsb .sok .slc）：{0} 个";
    NO_MATCH = "No name here has those letters.", "这里没有名称相符的项目。";
    MORE = "{0} more. Type a part of the name.", "另有 {0} 项未显示，请输入部分名称。";
}
