<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.burin.Burin</id>
  <name>Burin</name>
  <summary>Exact vector drawing editor</summary>
  <summary xml:lang="ko">정밀한 벡터 드로잉 편집기</summary>
  <summary xml:lang="zh_CN">精确的矢量绘图编辑器</summary>
  <summary xml:lang="zh_TW">精確的向量繪圖編輯器</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Burin is a vector drawing editor for technical figures, diagrams and pixel-exact graphics. Its own engine draws
      every pixel, so shapes that share an edge show no seam.
    </p>
    <ul>
      <li>Lines, arcs, polygons, curves, dimensions and text, with snapping and typed measures</li>
      <li>Dashes, shaped pens, arrowheads, hatches, tiles and gradients</li>
      <li>A true pixel mode, with palettes and bucket fills</li>
      <li>SVG and OBJ import; export to SVG, PDF, EPS, PNG, GIF and more, also from the command line</li>
      <li>Unsaved drawings come back after a crash</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.burin.Burin.desktop</launchable>
  <provides>
    <binary>burin</binary>
    <mediatype>application/x-burin</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-08"/>
  </releases>
</component>
