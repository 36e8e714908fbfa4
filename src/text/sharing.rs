//! Links, profiles, and files on a page that has no disk.

use super::problems::Problem;
use crate::stone::web_link::LinkError;
use crate::store::profile_file::ProfileError;

texts! {
    SHARE = "Share", "分享";
    LINK_COPIED = "Link copied. Send it to a friend.", "链接已复制，发给朋友吧。";
    FRAGMENT_COPIED = "Copied as one line. A friend can paste it into the game.", "已复制为一行文字，朋友把它粘贴进游戏即可。";
    TOO_BIG = "This level is too big for a link, which holds {0} characters. Send it as a file.", "这一关太大，链接只容得下 {0} 个字符。请改为发送文件。";
    NOT_IN_CAMPAIGN = "This link leads to a campaign level that this version does not have.", "这个链接指向的闯关关卡，当前版本里没有。";
    OPEN_LINK = "Open a link…", "打开链接…";
    ABOUT_LINKS = "A link from a friend, or a maze's code.", "朋友发来的链接，或迷宫的分享码。";
    LINK = "Link or code", "链接或分享码";
    OPEN = "Open", "打开";
    PASTE_LINK = "Paste", "粘贴";

    PROFILE = "Profile…", "玩家档案…";
    ABOUT_PROFILE = "One file with your games, records, levels and settings, to take to another device. An import adds to what is here, and removes nothing.", "一个文件，装下你的进度、纪录、关卡和设置，可以带到别的设备上。导入只会增加内容，不会删除任何东西。";
    EXPORT = "Export", "导出";
    IMPORT = "Import…", "导入…";
    IMPORT_PROFILE = "Import a profile", "导入玩家档案";
    PROFILES = "Profiles (.stonemaze): {0}", "玩家档案（.stonemaze）：{0} 个";
    EXPORTING = "Exporting…", "正在导出…";
    CHECKING = "Reading the profile…", "正在读取档案…";
    IMPORTING = "Importing…", "正在导入…";
    EXPORTED = "Your profile is saved as {0}", "玩家档案已保存为 {0}";
    LEFT_OUT = "Files that could not be read, and are not in it: {0}.", "有 {0} 个文件无法读取，未包含在内。";
    NOT_EXPORTED = "Not exported: {0}", "未能导出：{0}";
    NOT_IMPORTED = "{0} was not imported: {1}", "未能导入 {0}：{1}";
    IMPORT_STOPPED = "The import is not complete. What has come in stays, and importing again adds the rest.", "导入没有完成。已导入的内容会保留，再次导入即可补齐。";
    IMPORTED = "Profile imported", "玩家档案已导入";
    NOTHING_NEW = "All that it holds was here already.", "档案里的内容这里都已经有了。";
    GAMES = "Unfinished games", "未完成的游戏";
    SPARES = "Second tries kept", "另存的进度";
    RECORDS = "Records", "纪录";
    NOTEBOOKS = "Journals, snapshots", "手记和快照";
    FILES = "Level files", "关卡文件";
    DRAFTS = "Drafts", "草稿";
    OTHERS = "Bookmarks, bests", "书签和最好成绩";
    SETTINGS = "Settings", "设置";
    ABOUT_SPARES = "Where a level was begun on both sides, the game that is further on continues. The other is under Unfinished games.", "同一关两边都玩过时，继续进度较远的那一局，另一局在“未完成的游戏”里。";
    SPARE_NAME = "{0} (second try)", "{0}（另一局）";
    DONE = "Done", "完成";

    KEPT_AND_DOWNLOADED = "It goes in your library, and is downloaded too.", "文件会存入关卡库，并同时下载。";
}

impl Problem for LinkError {
    fn in_chinese(&self) -> String {
        match self {
            LinkError::Unknown(text) => format!("这不是《石头迷阵》的链接或分享码：“{text}”"),
            LinkError::Damaged => "这个链接不完整或已损坏。请重新索取，并完整复制。".into(),
            LinkError::Newer => "这个链接需要更新版本的《石头迷阵》。".into(),
            LinkError::TooLarge => "这个链接的内容超过了上限。".into(),
            LinkError::Code(error) => format!("这个链接无法打开：{}", error.in_chinese()),
            LinkError::Level(error) => format!("链接里的关卡有误：{}", error.in_chinese()),
        }
    }
}

impl Problem for ProfileError {
    fn in_chinese(&self) -> String {
        match self {
            ProfileError::NotAProfile => "这不是《石头迷阵》的玩家档案".into(),
            ProfileError::Damaged => "档案不完整或已损坏".into(),
            ProfileError::DamagedFile(name) => format!("档案里的 {name} 已损坏"),
            ProfileError::ForeignFile(name) => format!("档案里有不该出现的 {name}"),
            ProfileError::Newer => "档案来自更新版本的游戏".into(),
            ProfileError::TooLarge => "档案的上限是 64 MiB、解压后 256 MiB、十万个文件".into(),
            ProfileError::Unreadable(cause) => format!("无法读取：{}", cause.in_chinese()),
            ProfileError::Unwritable(notice) => notice.in_chinese(),
        }
    }
}
