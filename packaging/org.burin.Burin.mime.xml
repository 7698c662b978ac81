<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-burin">
    <comment>Burin drawing</comment>
    <comment xml:lang="ko">Burin 드로잉</comment>
    <comment xml:lang="zh_CN">Burin 绘图</comment>
    <comment xml:lang="zh_TW">Burin 繪圖</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.burin.Burin"/>
    <glob pattern="*.burin"/>
    <magic>
      <match type="string" offset="0" value='{"burin":'/>
    </magic>
  </mime-type>
</mime-info>
