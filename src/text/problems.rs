//! Errors in the player's language. In English each error words itself.

use std::io::ErrorKind;

use super::Language;
use crate::stone::format::{Cause, FileError, ReadError, plain_text};
use crate::stone::generate::{CodeError, GenerateError};
use crate::stone::{BoardError, MAX_SIDE};
use crate::store::Notice;
use crate::store::level_files::{OpenError, display_name};

/// An error that can be shown in the window.
pub(crate) trait Problem: std::fmt::Display {
    fn in_chinese(&self) -> String;

    fn describe(&self, language: Language) -> String {
        match language {
            Language::English => self.to_string(),
            Language::Chinese => self.in_chinese(),
        }
    }
}

impl Problem for ErrorKind {
    fn in_chinese(&self) -> String {
        match self {
            ErrorKind::NotFound => "找不到文件".into(),
            ErrorKind::PermissionDenied => "没有权限".into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘已满".into(),
            ErrorKind::ReadOnlyFilesystem => "磁盘是只读的".into(),
            ErrorKind::IsADirectory => "这是一个文件夹".into(),
            ErrorKind::NotADirectory => "这不是文件夹".into(),
            other => format!("系统错误（{other}）"),
        }
    }
}

impl Problem for Notice {
    fn in_chinese(&self) -> String {
        match self {
            Notice::Damaged { file, kept_as } => {
                format!("{} 已损坏，现保留为 {}", display_name(file), display_name(kept_as))
            }
            Notice::Newer { file } => {
                format!("{} 来自更新版本的游戏，未作改动", display_name(file))
            }
            Notice::CannotRead { file, cause } => {
                format!("无法读取 {}：{}", display_name(file), cause.in_chinese())
            }
            Notice::CannotWrite { folder, cause } if folder.as_os_str().is_empty() => {
                format!("无法写入本设备的存储空间：{}", cause.in_chinese())
            }
            Notice::CannotWrite { folder, cause } => {
                format!("无法写入 {}：{}", display_name(folder), cause.in_chinese())
            }
            Notice::WritesAgain => "已恢复保存，没有丢失任何进度".into(),
        }
    }
}

impl Problem for OpenError {
    fn in_chinese(&self) -> String {
        match self {
            OpenError::Unreadable(error) => format!("无法读取：{}", error.kind().in_chinese()),
            OpenError::Refused(error) => error.in_chinese(),
        }
    }
}

impl Problem for FileError {
    fn in_chinese(&self) -> String {
        match self {
            FileError::TooLarge => "文件超过 64 MiB 的上限".into(),
            FileError::NoLevel => {
                "没有找到关卡：地图由一行行图块组成，例如 #P S T E# 或 #@$.#".into()
            }
            FileError::At(error) => error.in_chinese(),
        }
    }
}

impl Problem for ReadError {
    fn in_chinese(&self) -> String {
        format!("第 {} 行第 {} 列：{}", self.line, self.column, self.cause.in_chinese())
    }
}

impl Problem for Cause {
    fn in_chinese(&self) -> String {
        match self {
            Cause::NotATile(symbol) => format!("{} 不是图块", quoted(*symbol)),
            Cause::NotAClassicTile(symbol) => {
                format!("{} 不是推箱子图块，而含有 @ + $ * 的地图按推箱子读取", quoted(*symbol))
            }
            Cause::NotAStoneTile(symbol) => {
                format!("{} 是推箱子图块，但这张地图用的是石头图块（P S T E）", quoted(*symbol))
            }
            Cause::Tab => "制表符的宽度不确定，请改用空格".into(),
            Cause::NoPlayer => "地图中没有玩家（P，推箱子中为 @）".into(),
            Cause::SecondPlayer => "出现了第二个玩家，地图中只能有一个".into(),
            Cause::SideLimit | Cause::BoardBomb => format!("地图超过每边 {MAX_SIDE} 格的上限"),
            Cause::ExpansionLimit => "重复次数展开后超过 64 MiB 的上限".into(),
            Cause::AreaLimit => "各地图合计超过每个文件 2^30 格的上限".into(),
            Cause::NestingLimit => "重复分组的嵌套超过 64 层的上限".into(),
            Cause::EmptyRun => "这个重复次数后面没有可重复的内容".into(),
            Cause::LoneBracket => "这个括号没有配对".into(),
            Cause::NotAMove(symbol) => format!("{} 不是走法：走法只有 l、u、r、d", quoted(*symbol)),
            Cause::LinkSyntax => {
                "连接应先写石门或出口，再写石穴和压板，例如 Link: 7,3 <- 6,2 5,2".into()
            }
            Cause::ParSyntax => "Par: 后面应是步数".into(),
            Cause::PlaceNote(detail) => format!("地点注记有误：{detail}"),
            Cause::WallGap(pos) => format!("外墙在 {pos} 处有缺口"),
            Cause::Xml(detail) => format!("XML 有误：{detail}"),
            Cause::Board(error) => error.in_chinese(),
        }
    }
}

impl Problem for BoardError {
    fn in_chinese(&self) -> String {
        match self {
            BoardError::TooLarge(size) => {
                format!("地图大小为 {size}，超过每边 {MAX_SIDE} 格的上限")
            }
            BoardError::ForeignTile(pos) => format!("{pos} 处的图块不属于这张地图的规则"),
            BoardError::Misplaced(pos) => format!("{pos} 处的玩家或石头不在空地上"),
            BoardError::NoExit => "地图没有出口（E）".into(),
            BoardError::NoBoxes => "地图没有箱子（$）也没有目标（.）".into(),
            BoardError::Unequal { boxes, goals } => {
                format!("箱子（{boxes} 个）与目标（{goals} 个）的数量必须相同")
            }
            BoardError::NotADoor(pos) => format!("连接要打开的 {pos} 不是石门或出口"),
            BoardError::NotAHollow(pos) => format!("连接所等待的 {pos} 不是石穴或压板"),
        }
    }
}

impl Problem for CodeError {
    fn in_chinese(&self) -> String {
        match self {
            CodeError::Character(symbol) => format!("分享码中不会有 {}", quoted(*symbol)),
            CodeError::TooShort => "分享码至少有 12 个字母和数字".into(),
            CodeError::Typo => "分享码有误：有字符写错、遗漏或顺序不对".into(),
            CodeError::Newer(_) => "这个分享码需要更新版本的《石头迷阵》".into(),
        }
    }
}

impl Problem for GenerateError {
    fn in_chinese(&self) -> String {
        match self {
            GenerateError::Size(size) => format!("迷宫不能是 {size}：每边须在 2 到 2000 之间"),
            GenerateError::TooManyChambers { size, asked, most } => {
                format!("石室太多：{size} 的迷宫最多容纳 {most} 间，而不是 {asked} 间")
            }
            GenerateError::Cancelled => "已取消".into(),
            GenerateError::ExpeditionSize(size) => {
                format!("远征不能是 {size}：每边须在 20 到 500 之间")
            }
            GenerateError::ExpeditionOptions => {
                "远征自行安排通道和石室：只有普通迷宫可以指定算法或石室数".into()
            }
        }
    }
}

fn quoted(symbol: char) -> String {
    format!("“{}”（U+{:04X}）", plain_text(&symbol.to_string()), u32::from(symbol))
}
