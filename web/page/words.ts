// What the page itself says. All other text is the game's.

const ENGLISH = {
  loading: "Loading…",
  starting: "Starting…",
  unsupported:
    "This browser cannot run the game. It needs WebAssembly, as in Chrome 98, Firefox 120 or Safari 16.4 and later.",
  notLoaded: "The game could not be loaded. Check the connection, and try again.",
  crashed: "The game has stopped because of a fault. Your progress up to a moment ago is kept.",
  reload: "Reload",
  close: "Close",
  newVersion: "A new version is ready. It starts the next time you open the game.",
  storageRefused:
    "This browser is not letting the game save. You can play on, and export your profile from Settings to keep your progress.",
  storageFull:
    "This browser has no room left to save in. You can play on, and export your profile from Settings to keep your progress.",
  noFullScreen: "This browser has no full screen. Add the game to your home screen instead.",
  searchFailed: "A search could not be finished. The browser may be short of memory.",
  copyByHand: "The browser would not copy this. You can copy it from here:",
  pasteByHand: "The browser would not hand over the clipboard. Paste here instead:",
  pickByHand: "The browser opens a file only after a click or a tap.",
  pickFile: "Choose a file",
  fileUnreadable: "That file cannot be read. It may be a folder.",
  fileTooLarge: "That file is too large to open.",
};

const CHINESE: typeof ENGLISH = {
  loading: "正在加载…",
  starting: "正在启动…",
  unsupported:
    "此浏览器无法运行游戏。游戏需要 WebAssembly，请使用 Chrome 98、Firefox 120、Safari 16.4 或更新的版本。",
  notLoaded: "游戏加载失败。请检查网络后重试。",
  crashed: "游戏因故障而停止。片刻之前的进度都已保留。",
  reload: "重新加载",
  close: "关闭",
  newVersion: "新版本已就绪，下次打开游戏时生效。",
  storageRefused: "浏览器不允许游戏保存。你可以继续玩，并在“设置”中导出档案以保留进度。",
  storageFull: "浏览器的存储空间已满。你可以继续玩，并在“设置”中导出档案以保留进度。",
  noFullScreen: "此浏览器不支持全屏。可以把游戏添加到主屏幕。",
  searchFailed: "一次搜索未能完成，浏览器可能内存不足。",
  copyByHand: "浏览器不允许自动复制。请从这里复制：",
  pasteByHand: "浏览器不允许读取剪贴板。请粘贴到这里：",
  pickByHand: "浏览器要求先点击一下，才能打开文件。",
  pickFile: "选择文件",
  fileUnreadable: "无法读取该文件，它可能是文件夹。",
  fileTooLarge: "文件太大，无法打开。",
};

export type Phrase = keyof typeof ENGLISH;

export const LANGUAGE = /^zh\b/i.test(navigator.language) ? "zh" : "en";

export const WORDS = LANGUAGE === "zh" ? CHINESE : ENGLISH;
