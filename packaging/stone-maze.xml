<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoban-levels">
    <comment>Sokoban levels</comment>
    <comment xml:lang="zh_CN">推箱子关卡</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
