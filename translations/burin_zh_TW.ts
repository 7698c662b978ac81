<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Alignment</name>
    <message>
        <source>Align Left Edges</source>
        <translation>靠左對齊</translation>
    </message>
    <message>
        <source>Align Centres Across</source>
        <translation>水平置中對齊</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>靠右對齊</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>靠上對齊</translation>
    </message>
    <message>
        <source>Align Centres Down</source>
        <translation>垂直置中對齊</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>靠下對齊</translation>
    </message>
    <message>
        <source>Distribute Gaps Across</source>
        <translation>水平均分間距</translation>
    </message>
    <message>
        <source>Distribute Gaps Down</source>
        <translation>垂直均分間距</translation>
    </message>
    <message>
        <source>Distribute Centres Across</source>
        <translation>水平均分中心</translation>
    </message>
    <message>
        <source>Distribute Centres Down</source>
        <translation>垂直均分中心</translation>
    </message>
</context>
<context>
    <name>AngleTool</name>
    <message>
        <source>Click within the angle that you mean, where its arc goes · Esc cancels</source>
        <translation>在要標註的角內按一下以放置弧線 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the second line · Esc cancels</source>
        <translation>按一下第二條直線 · Esc 取消</translation>
    </message>
    <message>
        <source>Click two lines or an arc; or the vertex, and then a point on each arm</source>
        <translation>按一下兩條直線或一段圓弧；或先按頂點，再按兩邊上的各一點</translation>
    </message>
    <message>
        <source>Click a point on the first arm · Esc cancels</source>
        <translation>按一下第一邊上的一點 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a point on the second arm · Esc cancels</source>
        <translation>按一下第二邊上的一點 · Esc 取消</translation>
    </message>
</context>
<context>
    <name>Antialiasing</name>
    <message>
        <source>Exact</source>
        <translation>精確</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Supersample</source>
        <translation>超取樣</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加權</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圓錐</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>LCD</source>
        <translation>LCD</translation>
    </message>
    <message>
        <source>None (pixel mode)</source>
        <translation>無（像素模式）</translation>
    </message>
</context>
<context>
    <name>ArcTool</name>
    <message>
        <source>Draw arc</source>
        <translation>繪製圓弧</translation>
    </message>
    <message>
        <source>Drag from one end of the arc to the other, or click each end</source>
        <translation>從圓弧的一端拖曳到另一端，或在兩端各按一下</translation>
    </message>
    <message>
        <source>Place the other end · Shift keeps to steps of 15° · Alt draws from the middle · Esc cancels</source>
        <translation>放置另一端 · Shift 以 15° 為單位 · Alt 從中點繪製 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a point on the arc · Shift keeps its angle to steps of 45° · Esc cancels</source>
        <translation>按一下圓弧上的一點 · Shift 使弧角以 45° 為單位 · Esc 取消</translation>
    </message>
</context>
<context>
    <name>ArrowField</name>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>%1: size, in widths (6x) or as a length (3mm)</source>
        <translation>%1：大小，以寬度的倍數（6x）或長度（3mm）表示</translation>
    </message>
    <message>
        <source>%1: size follows the width</source>
        <translation>%1：大小隨寬度變化</translation>
    </message>
    <message>
        <source>Swap the arrowheads</source>
        <translation>對調箭頭</translation>
    </message>
</context>
<context>
    <name>ArrowTool</name>
    <message>
        <source>Draw arrow</source>
        <translation>繪製箭頭</translation>
    </message>
    <message>
        <source>Drag from an arrow&apos;s tail to its head, or click each</source>
        <translation>從箭尾拖曳到箭頭，或在兩處各按一下</translation>
    </message>
</context>
<context>
    <name>Arrowhead</name>
    <message>
        <source>No arrowhead</source>
        <translation>無箭頭</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開放式</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>燕尾形</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半箭頭</translation>
    </message>
    <message>
        <source>Hollow triangle</source>
        <translation>空心三角形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Hollow diamond</source>
        <translation>空心菱形</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>短線</translation>
    </message>
</context>
<context>
    <name>Attribute</name>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>顏料</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Hairline</source>
        <translation>極細線</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>虛線</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>筆尖</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>端點</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>轉角</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Miter limit</source>
        <translation>尖角限度</translation>
    </message>
    <message>
        <source>Start arrow</source>
        <translation>起點箭頭</translation>
    </message>
    <message>
        <source>End arrow</source>
        <translation>終點箭頭</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Over stroke</source>
        <translation>蓋過筆畫</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>粗細</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜體</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>底線</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>刪除線</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>上下標</translation>
    </message>
    <message>
        <source>Width scale</source>
        <translation>寬度比例</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>字元間距</translation>
    </message>
    <message>
        <source>Word spacing</source>
        <translation>單字間距</translation>
    </message>
    <message>
        <source>Baseline shift</source>
        <translation>基線位移</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字距微調</translation>
    </message>
    <message>
        <source>Small capitals</source>
        <translation>小型大寫字</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>對齊方式</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>錨點</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Wrapping width</source>
        <translation>換行寬度</translation>
    </message>
    <message>
        <source>Vertical writing</source>
        <translation>直書</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Offset along the path</source>
        <translation>沿路徑偏移</translation>
    </message>
    <message>
        <source>Other side of the path</source>
        <translation>路徑的另一側</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>陰影</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Source ×</source>
        <translation>來源 ×</translation>
    </message>
    <message>
        <source>Dest. ×</source>
        <translation>目的 ×</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔離</translation>
    </message>
    <message>
        <source>Crisp edges</source>
        <translation>銳利邊緣</translation>
    </message>
    <message>
        <source>Butt cap</source>
        <translation>平端點</translation>
    </message>
    <message>
        <source>Round cap</source>
        <translation>圓端點</translation>
    </message>
    <message>
        <source>Square cap</source>
        <translation>方端點</translation>
    </message>
    <message>
        <source>Non-zero</source>
        <translation>非零</translation>
    </message>
    <message>
        <source>Even-odd</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Miter join</source>
        <translation>尖角</translation>
    </message>
    <message>
        <source>Round join</source>
        <translation>圓角</translation>
    </message>
    <message>
        <source>Bevel join</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>置中</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>內側</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外側</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>%1 %2 × %2</source>
        <translation>%1 %2 × %2</translation>
    </message>
    <message>
        <source>Antialiasing: %1, linear light</source>
        <translation>消除鋸齒：%1，線性光</translation>
    </message>
    <message>
        <source>Antialiasing: %1</source>
        <translation>消除鋸齒：%1</translation>
    </message>
    <message>
        <source>%1: click to fill, Shift-click to stroke</source>
        <translation>%1：按一下設為填色，Shift+按一下設為筆畫</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>How edges are smoothed</source>
        <translation>邊緣的平滑方式</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
</context>
<context>
    <name>Blend</name>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Source colour</source>
        <translation>來源顏色</translation>
    </message>
    <message>
        <source>1 − source colour</source>
        <translation>1 − 來源顏色</translation>
    </message>
    <message>
        <source>Source alpha</source>
        <translation>來源 Alpha</translation>
    </message>
    <message>
        <source>1 − source alpha</source>
        <translation>1 − 來源 Alpha</translation>
    </message>
    <message>
        <source>Destination colour</source>
        <translation>目的顏色</translation>
    </message>
    <message>
        <source>1 − destination colour</source>
        <translation>1 − 目的顏色</translation>
    </message>
    <message>
        <source>Destination alpha</source>
        <translation>目的 Alpha</translation>
    </message>
    <message>
        <source>1 − destination alpha</source>
        <translation>1 − 目的 Alpha</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>色彩增值</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>濾色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>覆蓋</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>變暗</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>變亮</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>加亮顏色</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>加深顏色</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>實光</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差異化</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>飽和度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>By factors</source>
        <translation>依係數</translation>
    </message>
</context>
<context>
    <name>BoxHandles</name>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Drag to scale · Shift keeps the proportions · Alt works from the centre</source>
        <translation>拖曳以縮放 · Shift 維持比例 · Alt 以中心為基準</translation>
    </message>
    <message>
        <source>Drag to skew · Shift takes steps of 15° · Alt works from the centre</source>
        <translation>拖曳以傾斜 · Shift 以 15° 為單位 · Alt 以中心為基準</translation>
    </message>
    <message>
        <source>Drag to move the centre of turns, flips and circles of copies</source>
        <translation>拖曳以移動旋轉、翻轉和環狀重複的中心</translation>
    </message>
    <message>
        <source>Drag to rotate · Shift takes steps of 15°</source>
        <translation>拖曳以旋轉 · Shift 以 15° 為單位</translation>
    </message>
    <message>
        <source>Drag to rotate · Shift takes steps of 15° · Click to switch between scaling and skewing</source>
        <translation>拖曳以旋轉 · Shift 以 15° 為單位 · 按一下可切換縮放與傾斜</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>This region is open. Close it, or let the bucket close wider gaps.</source>
        <translation>此區域未封閉。請將它封閉，或讓油漆桶封閉更寬的間隙。</translation>
    </message>
    <message>
        <source>This region is too thin to fill.</source>
        <translation>此區域太窄，無法填色。</translation>
    </message>
    <message>
        <source>There are no pixels here. Click on the page or on an image.</source>
        <translation>這裡沒有像素。請在頁面或影像上按一下。</translation>
    </message>
    <message>
        <source>This pixel has the boundary’s colour. Click within the boundary.</source>
        <translation>此像素的顏色與邊界相同。請在邊界內按一下。</translation>
    </message>
    <message>
        <source>The outline of these pixels is past the limit of %1 corners.</source>
        <translation>這些像素的外框超過 %1 個轉角的上限。</translation>
    </message>
</context>
<context>
    <name>BucketTool</name>
    <message>
        <source>Fill region</source>
        <translation>區域填色</translation>
    </message>
    <message>
        <source>Nothing changed: this region has that fill already, or lies under a stroke.</source>
        <translation>沒有任何變更：此區域已是該填色，或位於筆畫下方。</translation>
    </message>
    <message>
        <source>Click a region to fill it · Click it again to change its colour</source>
        <translation>按一下區域以填色 · 再按一下可變更顏色</translation>
    </message>
</context>
<context>
    <name>CenterArcTool</name>
    <message>
        <source>Draw arc</source>
        <translation>繪製圓弧</translation>
    </message>
    <message>
        <source>Click the arc&apos;s centre</source>
        <translation>按一下圓弧的圓心</translation>
    </message>
    <message>
        <source>Place a corner of the ellipse&apos;s box · Esc cancels</source>
        <translation>放置橢圓邊界框的一角 · Esc 取消</translation>
    </message>
    <message>
        <source>Place the arc&apos;s start · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>放置圓弧的起點 · Shift 以 15° 為單位 · Esc 取消</translation>
    </message>
    <message>
        <source>Go round either way, and click the arc&apos;s end · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>朝任一方向繞行，再按一下圓弧的終點 · Shift 以 15° 為單位 · Esc 取消</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>掃掠角 %1</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Draw circle</source>
        <translation>繪製圓形</translation>
    </message>
    <message>
        <source>Drag from a circle&apos;s centre to its edge, or click each</source>
        <translation>從圓心拖曳到圓周，或在兩處各按一下</translation>
    </message>
    <message>
        <source>Alt draws across its diameter</source>
        <translation>Alt 依直徑繪製</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>There is nothing to paste. Copy an object first.</source>
        <translation>沒有可貼上的內容。請先複製物件。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪貼簿</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>未貼上任何內容。%1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>未複製任何內容。%1</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>Clipping</name>
    <message>
        <source>Select objects together with a shape or a text that lies in front of them. A line, a solid or a group cannot clip.</source>
        <translation>請同時選取物件及位於其前方的形狀或文字。直線、立體和群組無法用來剪裁。</translation>
    </message>
    <message>
        <source>Clip to shape</source>
        <translation>依形狀剪裁</translation>
    </message>
    <message>
        <source>Nothing here is clipped or masked.</source>
        <translation>這裡沒有套用剪裁或遮罩的物件。</translation>
    </message>
    <message>
        <source>Release clip or mask</source>
        <translation>解除剪裁或遮罩</translation>
    </message>
</context>
<context>
    <name>Color</name>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>HSV</source>
        <translation>HSV</translation>
    </message>
    <message>
        <source>CMY</source>
        <translation>CMY</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰階</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>飽和度</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>洋紅</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>色階</translation>
    </message>
    <message>
        <source>Grey level, from black at 0 to white at 255</source>
        <translation>灰階值，0 為黑，255 為白</translation>
    </message>
</context>
<context>
    <name>Colors</name>
    <message>
        <source>Full colour</source>
        <translation>全彩</translation>
    </message>
    <message>
        <source>The palette</source>
        <translation>調色盤</translation>
    </message>
    <message>
        <source>Best colours</source>
        <translation>最適顏色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰階</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>不遞色</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>有序</translation>
    </message>
    <message>
        <source>Error diffusion</source>
        <translation>誤差擴散</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>cannot create the folder</source>
        <translation>無法建立資料夾</translation>
    </message>
    <message>
        <source>%1 uses this image, so it will not be overwritten</source>
        <translation>%1 使用此影像，因此不會覆寫</translation>
    </message>
    <message>
        <source>this is already the output of %1</source>
        <translation>這已是 %1 的輸出檔</translation>
    </message>
    <message>
        <source>full colour is not dithered; give --colors too</source>
        <translation>全彩不會遞色；請一併指定 --colors</translation>
    </message>
    <message>
        <source>nothing moves in what is exported</source>
        <translation>匯出的內容中沒有任何物件在運動</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>Write a file for each input into DIR.</source>
        <translation>為每個輸入檔在 DIR 中寫入一個檔案。</translation>
    </message>
    <message>
        <source>The format to write, where no extension names it.</source>
        <translation>沒有副檔名可判斷時，要寫入的格式。</translation>
    </message>
    <message>
        <source>Make the picture N pixels wide.</source>
        <translation>將圖片寬度設為 N 像素。</translation>
    </message>
    <message>
        <source>Make the picture N pixels high.</source>
        <translation>將圖片高度設為 N 像素。</translation>
    </message>
    <message>
        <source>Make the picture&apos;s longer side N pixels.</source>
        <translation>將圖片的長邊設為 N 像素。</translation>
    </message>
    <message>
        <source>Draw F pixels to a px. Default: 1.</source>
        <translation>每 px 繪製 F 個像素。預設：1。</translation>
    </message>
    <message>
        <source>Draw N pixels to an inch. Default: 96.</source>
        <translation>每英寸繪製 N 個像素。預設：96。</translation>
    </message>
    <message>
        <source>Export the page (default) or the drawing.</source>
        <translation>匯出頁面（page，預設）或繪圖（drawing）。</translation>
    </message>
    <message>
        <source>Export only this layer. May be repeated.</source>
        <translation>只匯出此圖層。可重複指定。</translation>
    </message>
    <message>
        <source>A CSS colour. Default: the page&apos;s own.</source>
        <translation>CSS 顏色。預設：頁面本身的顏色。</translation>
    </message>
    <message>
        <source>Antialiasing, one of: %1. For a grid of 2 to 8, supersample:N.</source>
        <translation>消除鋸齒方式，可用：%1。若要指定 2 到 8 的取樣格數，請用 supersample:N。</translation>
    </message>
    <message>
        <source>Blend in linear light.</source>
        <translation>以線性光混合。</translation>
    </message>
    <message>
        <source>Blend sRGB values.</source>
        <translation>以 sRGB 值混合。</translation>
    </message>
    <message>
        <source>Use the drawing&apos;s palette, the best N colours (2 to 256), gray:BITS (1 to 8), or full colour.</source>
        <translation>使用繪圖的調色盤（palette）、N 種最適顏色（2 到 256）、gray:BITS（1 到 8）或全彩（full）。</translation>
    </message>
    <message>
        <source>Dither reduced colours: ordered, diffusion or none.</source>
        <translation>減色時的遞色方式：ordered、diffusion 或 none。</translation>
    </message>
    <message>
        <source>Export a still, S seconds into the motion.</source>
        <translation>匯出運動到第 S 秒時的靜態圖片。</translation>
    </message>
    <message>
        <source>Animate for S seconds. Default: the drawing&apos;s own.</source>
        <translation>動畫長度為 S 秒。預設：繪圖本身的設定。</translation>
    </message>
    <message>
        <source>Animate at N frames a second. Default: the drawing&apos;s own.</source>
        <translation>動畫每秒 N 個影格。預設：繪圖本身的設定。</translation>
    </message>
    <message>
        <source>Write each frame as a PNG: for out.png, out-0000.png and so on.</source>
        <translation>將每個影格寫成 PNG：若為 out.png，則寫成 out-0000.png，依此類推。</translation>
    </message>
    <message>
        <source>Write an SVG&apos;s text as outlines (default) or live.</source>
        <translation>將 SVG 的文字寫成外框（outlines，預設）或可編輯文字（live）。</translation>
    </message>
    <message>
        <source>Use only the fonts in DIR.</source>
        <translation>只使用 DIR 中的字型。</translation>
    </message>
    <message>
        <source>Draw on N threads. Default: one for each core.</source>
        <translation>以 N 個執行緒繪製。預設：每個核心一個。</translation>
    </message>
    <message>
        <source>--%1 applies only to pictures</source>
        <translation>--%1 只適用於圖片</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2, which has no pixels</source>
        <translation>--%1 不適用於 %2，因為此格式沒有像素</translation>
    </message>
    <message>
        <source>--text applies only to SVG</source>
        <translation>--text 只適用於 SVG</translation>
    </message>
    <message>
        <source>numbered frames can only be PNG</source>
        <translation>編號影格只能是 PNG</translation>
    </message>
    <message>
        <source>--time gives one picture, not numbered frames</source>
        <translation>--time 只會產生一張圖片，不會產生編號影格</translation>
    </message>
    <message>
        <source>--%1 does not apply to a still; animate with GIF, APNG or --frames</source>
        <translation>--%1 不適用於靜態圖片；請以 GIF、APNG 或 --frames 製作動畫</translation>
    </message>
    <message>
        <source>--%1 is given more than once</source>
        <translation>--%1 指定了不只一次</translation>
    </message>
    <message>
        <source>--%1 needs a value</source>
        <translation>--%1 需要一個值</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 的值必須是 %2 其中之一，不能是「%3」</translation>
    </message>
    <message>
        <source>--%1 takes a whole number above zero, not “%2”</source>
        <translation>--%1 的值必須是大於零的整數，不能是「%2」</translation>
    </message>
    <message>
        <source>--%1 takes a number above zero, such as 1.5, not “%2”</source>
        <translation>--%1 的值必須是大於零的數字（例如 1.5），不能是「%2」</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, such as 1.5, not “%4”</source>
        <translation>--%1 的值必須是 %2 到 %3 的數字（例如 1.5），不能是「%4」</translation>
    </message>
    <message>
        <source>give only one of --width, --height, --fit, --scale and --dpi</source>
        <translation>--width、--height、--fit、--scale 和 --dpi 只能指定其中一個</translation>
    </message>
    <message>
        <source>--background takes a colour, such as white or #ff8800, not “%1”</source>
        <translation>--background 的值必須是顏色（例如 white 或 #ff8800），不能是「%1」</translation>
    </message>
    <message>
        <source>--aa takes supersample:2 to supersample:8, not “%1”</source>
        <translation>--aa 的值必須是 supersample:2 到 supersample:8，不能是「%1」</translation>
    </message>
    <message>
        <source>give only one of --linear and --no-linear</source>
        <translation>--linear 和 --no-linear 只能指定其中一個</translation>
    </message>
    <message>
        <source>--colors takes palette, a number from 2 to 256, gray:1 to gray:8, or full, not “%1”</source>
        <translation>--colors 的值必須是 palette、2 到 256 的數字、gray:1 到 gray:8 或 full，不能是「%1」</translation>
    </message>
    <message>
        <source>--format and the extension of %1 name different formats</source>
        <translation>--format 與 %1 的副檔名所指的格式不同</translation>
    </message>
    <message>
        <source>%1 and %2 would both be written to %3</source>
        <translation>%1 和 %2 都會寫入 %3</translation>
    </message>
    <message>
        <source>name a file to export</source>
        <translation>請指定要匯出的檔案</translation>
    </message>
    <message>
        <source>give either one input and -o, or --output-dir and --format</source>
        <translation>請指定一個輸入檔和 -o，或指定 --output-dir 和 --format</translation>
    </message>
    <message>
        <source>Write FILE, in the format that its extension names: %1.</source>
        <translation>寫入 FILE，格式由其副檔名決定：%1。</translation>
    </message>
    <message>
        <source>Try “burin --help”.</source>
        <translation>請試試「burin --help」。</translation>
    </message>
    <message>
        <source>Usage: burin [FILE...]
       burin export INPUT -o OUTPUT [options]
       burin export INPUT... --output-dir DIR --format EXT [options]
       burin --help | --version

Opens .burin, SVG and OBJ files in the editor, or exports them without a display.
</source>
        <translation>用法：burin [FILE...]
      burin export INPUT -o OUTPUT [選項]
      burin export INPUT... --output-dir DIR --format EXT [選項]
      burin --help | --version

在編輯器中開啟 .burin、SVG 和 OBJ 檔案，或不經圖形介面直接匯出。
</translation>
    </message>
    <message>
        <source>this is also an input, and will not be overwritten</source>
        <translation>這也是輸入檔，因此不會覆寫</translation>
    </message>
    <message>
        <source>name a file after -o: nothing is exported to standard output</source>
        <translation>請在 -o 後指定檔案：無法匯出至標準輸出</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Add guides</source>
        <translation>新增參考線</translation>
    </message>
    <message>
        <source>Remove guides</source>
        <translation>移除參考線</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>均分</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>往前移</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>往後移</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>移至最前</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>移至最後</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>新增圖層</translation>
    </message>
    <message>
        <source>Paste style</source>
        <translation>貼上樣式</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>再製</translation>
    </message>
    <message>
        <source>Groups would lie more than %1 deep within each other, which cannot be saved.</source>
        <translation>群組的巢狀結構將超過 %1 層，這樣會無法儲存。</translation>
    </message>
    <message>
        <source>The drawing is larger than a page can be.</source>
        <translation>繪圖超過頁面大小的上限。</translation>
    </message>
    <message>
        <source>There is nothing to fit the page to.</source>
        <translation>沒有可供調整頁面大小的內容。</translation>
    </message>
    <message>
        <source>Resize page</source>
        <translation>依內容調整頁面</translation>
    </message>
    <message>
        <source>Change style: %1</source>
        <translation>變更樣式：%1</translation>
    </message>
    <message>
        <source>Change fill</source>
        <translation>變更填色</translation>
    </message>
    <message>
        <source>Change stroke</source>
        <translation>變更筆畫</translation>
    </message>
    <message>
        <source>Put on path</source>
        <translation>置於路徑上</translation>
    </message>
    <message>
        <source>Take off path</source>
        <translation>從路徑取下</translation>
    </message>
    <message>
        <source>Convert to outlines</source>
        <translation>轉換為外框</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>CornersPane</name>
    <message>
        <source>Move each colour on to the next corner</source>
        <translation>將各顏色移到下一個頂點</translation>
    </message>
    <message>
        <source>Corner %L1</source>
        <translation>頂點 %L1</translation>
    </message>
</context>
<context>
    <name>Dash</name>
    <message>
        <source>Solid</source>
        <translation>實線</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虛線</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>長虛線</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>點線</translation>
    </message>
    <message>
        <source>Dash-dot</source>
        <translation>點虛線</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心線</translation>
    </message>
</context>
<context>
    <name>DashField</name>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位元</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Lengths of dashes and gaps, such as 8 4 or 3mm 1mm; or a bit mask</source>
        <translation>虛線與間隙的長度，例如 8 4 或 3mm 1mm；也可輸入位元遮罩</translation>
    </message>
    <message>
        <source>Bit mask, such as 1111000. A bit is as long as the stroke is wide</source>
        <translation>位元遮罩，例如 1111000。每個位元的長度等於筆畫寬度</translation>
    </message>
    <message>
        <source>How far into the pattern the stroke starts</source>
        <translation>筆畫從虛線圖樣的何處開始</translation>
    </message>
    <message>
        <source>Fit dashes to ends and corners</source>
        <translation>讓虛線對齊端點和轉角</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>實線</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Burin</source>
        <translation>Burin</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Drawings (%1)</source>
        <translation>繪圖 (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Drawings and images (%1 %2)</source>
        <translation>繪圖和影像 (%1 %2)</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>選擇影像</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>影像 (%1)</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」已存在。要取代嗎？</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>若不儲存，變更將會遺失。</translation>
    </message>
    <message>
        <source>Reload “%1” in the place of your unsaved changes?</source>
        <translation>要重新載入「%1」，取代尚未儲存的變更嗎？</translation>
    </message>
    <message>
        <source>Undo brings them back, until the drawing is closed.</source>
        <translation>關閉繪圖之前，都可以用「復原」找回這些變更。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace its version?</source>
        <translation>其他程式已變更「%1」。要取代該版本嗎？</translation>
    </message>
    <message>
        <source>Its changes will be lost if you do.</source>
        <translation>若取代，該程式所做的變更將會遺失。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>以及其他 %L1 個</translation>
    </message>
    <message>
        <source>Burin ended before this work was saved:

%1</source>
        <translation>Burin 結束時，下列工作尚未儲存：

%1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>救回(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再問(&amp;N)</translation>
    </message>
    <message>
        <source>Discard the unsaved work?</source>
        <translation>要捨棄尚未儲存的工作嗎？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此動作無法復原。</translation>
    </message>
    <message>
        <source>%1 failed: there is not enough memory.</source>
        <translation>%1失敗：記憶體不足。</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>未做任何變更。</translation>
    </message>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>不要儲存(&amp;N)</translation>
    </message>
</context>
<context>
    <name>DimensionTool</name>
    <message>
        <source>Ø%1</source>
        <translation>Ø%1</translation>
    </message>
    <message>
        <source>R%1</source>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Click where the label goes · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>按一下以放置標籤 · Shift 以 15° 為單位 · Esc 取消</translation>
    </message>
    <message>
        <source>Pull it out square, upright or sideways, and click · Shift keeps it aligned · Esc cancels</source>
        <translation>沿法線、上下或左右拉出，再按一下 · Shift 保持對齊 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a line, a circle or an arc, or drag or click between two points</source>
        <translation>按一下直線、圓形或圓弧；或在兩點間拖曳，或各按一下</translation>
    </message>
    <message>
        <source>Click the second point · Esc cancels</source>
        <translation>按一下第二點 · Esc 取消</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Layer %1</source>
        <translation>圖層 %1</translation>
    </message>
</context>
<context>
    <name>DragTool</name>
    <message>
        <source>Place the second point · %1 · Esc cancels</source>
        <translation>放置第二點 · %1 · Esc 取消</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>EllipseTool</name>
    <message>
        <source>Draw ellipse</source>
        <translation>繪製橢圓</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse, or click two corners of its box</source>
        <translation>拖曳以繪製橢圓，或按一下其邊界框的兩個對角</translation>
    </message>
    <message>
        <source>Shift makes a circle · Alt draws from the centre</source>
        <translation>Shift 繪製圓形 · Alt 從中心繪製</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Attributes</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>彈跳</translation>
    </message>
    <message>
        <source>Geometry figure</source>
        <translation>幾何圖形</translation>
    </message>
    <message>
        <source>Machine part</source>
        <translation>機械零件</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素畫</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海報</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>立體</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 frames are past the limit of %2; lower the duration or the rate</source>
        <translation>%1 個影格超過 %2 個的上限；請縮短時間長度或降低影格速率</translation>
    </message>
    <message>
        <source>the page would be past the limit of %1 px a side</source>
        <translation>頁面將超過每邊 %1 px 的上限</translation>
    </message>
    <message>
        <source>cannot make a %1 picture: %2</source>
        <translation>無法產生 %1 圖片：%2</translation>
    </message>
    <message>
        <source>the name must end in one of: %1</source>
        <translation>名稱的結尾必須是下列之一：%1</translation>
    </message>
    <message>
        <source>the drawing has no layer named “%1”</source>
        <translation>繪圖中沒有名為「%1」的圖層</translation>
    </message>
    <message>
        <source>older frames from %1 on are still there</source>
        <translation>從 %1 起的舊影格仍然存在</translation>
    </message>
    <message>
        <source>there is nothing in the area to export</source>
        <translation>範圍內沒有可匯出的內容</translation>
    </message>
    <message>
        <source>the picture&apos;s size must be greater than zero</source>
        <translation>圖片大小必須大於零</translation>
    </message>
    <message>
        <source>a %1 picture has a limit of %2 pixels a side</source>
        <translation>%1 圖片每邊的上限為 %2 像素</translation>
    </message>
    <message>
        <source>the page cannot be written: %1</source>
        <translation>無法寫入頁面：%1</translation>
    </message>
    <message>
        <source>a page&apos;s sides must be greater than zero and at most %1 px</source>
        <translation>頁面的邊長必須大於零，且不超過 %1 px</translation>
    </message>
    <message>
        <source>an object is too large, or too far from the page, to be written as SVG</source>
        <translation>有物件太大或離頁面太遠，無法寫成 SVG</translation>
    </message>
    <message>
        <source>the drawing&apos;s palette is empty</source>
        <translation>繪圖的調色盤是空的</translation>
    </message>
    <message>
        <source>the palette has %1 entries, and an indexed picture holds at most %2</source>
        <translation>調色盤有 %1 個色票，但索引色圖片最多只能有 %2 個</translation>
    </message>
    <message>
        <source>the palette&apos;s %1 entries leave no room for a transparent one; remove an entry or give the page a colour</source>
        <translation>調色盤已有 %1 個色票，容不下透明色票；請移除一個色票，或為頁面設定顏色</translation>
    </message>
    <message>
        <source>the preparation was cancelled</source>
        <translation>準備作業已取消</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>-exported</source>
        <translation>-匯出</translation>
    </message>
    <message>
        <source>The drawing was not exported. It was opened from “%1”, so choose another name.</source>
        <translation>未匯出繪圖。此繪圖是從「%1」開啟的，請改用其他名稱。</translation>
    </message>
    <message>
        <source>Exporting “%1”</source>
        <translation>匯出「%1」</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>已取消匯出。</translation>
    </message>
    <message>
        <source>The drawing was not exported. %1</source>
        <translation>未匯出繪圖。%1</translation>
    </message>
    <message>
        <source>Exported the frames %1 to %2</source>
        <translation>已匯出從 %1 到 %2 的影格</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已匯出 %1</translation>
    </message>
    <message>
        <source>The frames were exported, but %1.</source>
        <translation>已匯出影格，但%1。</translation>
    </message>
    <message>
        <source>Any other file with the name of a frame is replaced too.</source>
        <translation>其他與影格同名的檔案也會被取代。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Change export settings</source>
        <translation>變更匯出設定</translation>
    </message>
    <message>
        <source>Printing “%1”</source>
        <translation>列印「%1」</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>已取消列印。</translation>
    </message>
    <message>
        <source>The drawing was not printed. %1</source>
        <translation>未列印繪圖。%1</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>已傳送至 %1</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>Click a colour to fill new objects with it · Shift-click to stroke them</source>
        <translation>按一下顏色，設為新物件的填色 · Shift+按一下設為筆畫</translation>
    </message>
    <message>
        <source>Click a colour to fill the selection with it · Shift-click to stroke it</source>
        <translation>按一下顏色，設為選取項目的填色 · Shift+按一下設為筆畫</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>the compressed data is damaged or cut short</source>
        <translation>壓縮資料已損毀或不完整</translation>
    </message>
    <message>
        <source>the file inflates to more than the limit of %1 MiB</source>
        <translation>檔案解壓縮後超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Burin opens only files whose names end in .burin, .svg, .svgz or .obj</source>
        <translation>Burin 只能開啟名稱結尾為 .burin、.svg、.svgz 或 .obj 的檔案</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>there were further faults of the same kind</source>
        <translation>還有其他同類的錯誤</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>「%1」不是下列之一：%2</translation>
    </message>
    <message>
        <source>this is not a Burin drawing</source>
        <translation>這不是 Burin 繪圖</translation>
    </message>
    <message>
        <source>expected a version number</source>
        <translation>應為版本號碼</translation>
    </message>
    <message>
        <source>the file is of format version %1, and needs a newer Burin: this one reads up to version %2</source>
        <translation>檔案的格式版本為 %1，需要較新的 Burin：此版最高只能讀取版本 %2</translation>
    </message>
    <message>
        <source>a palette entry needs a colour of the form #rrggbb or #rrggbbaa</source>
        <translation>色票需要 #rrggbb 或 #rrggbbaa 格式的顏色</translation>
    </message>
    <message>
        <source>this stands for a palette entry, but the drawing has no “palette”</source>
        <translation>此處代表一個色票，但繪圖中沒有「palette」</translation>
    </message>
    <message>
        <source>expected the index of a palette entry, from 0 to %1</source>
        <translation>應為色票的索引，從 0 到 %1</translation>
    </message>
    <message>
        <source>the palette has no entry named “%1”</source>
        <translation>調色盤中沒有名為「%1」的色票</translation>
    </message>
    <message>
        <source>several palette entries are named “%1”: give the index of one</source>
        <translation>有多個色票名為「%1」：請指定其中一個的索引</translation>
    </message>
    <message>
        <source>expected an image file in base64</source>
        <translation>應為 base64 編碼的影像檔</translation>
    </message>
    <message>
        <source>expected the index of an earlier entry of “%1”</source>
        <translation>應為「%1」中先前項目的索引</translation>
    </message>
    <message>
        <source>expected a row of # and . as long as the first</source>
        <translation>應為由 # 和 . 組成且與第一列等長的一列</translation>
    </message>
    <message>
        <source>expected a number of at least %1</source>
        <translation>應為不小於 %1 的數字</translation>
    </message>
    <message>
        <source>expected a number of at most %1</source>
        <translation>應為不大於 %1 的數字</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>應為整數</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb or #rrggbbaa</source>
        <translation>「%1」不是 #rrggbb 或 #rrggbbaa 格式的顏色</translation>
    </message>
    <message>
        <source>the path data is wrong from character %1</source>
        <translation>路徑資料從第 %1 個字元起有誤</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>應為含 %1 個數字的清單</translation>
    </message>
    <message>
        <source>expected left, top, right and bottom, in that order</source>
        <translation>應依序為左、上、右、下</translation>
    </message>
    <message>
        <source>the drawing cannot be saved, because a value of “%1” is out of range</source>
        <translation>無法儲存繪圖，因為「%1」的值超出範圍</translation>
    </message>
    <message>
        <source>the drawing cannot be saved: %1</source>
        <translation>無法儲存繪圖：%1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file</source>
        <translation>這是資料夾、管線或裝置，不是檔案</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>無法寫入檔案：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>檔案超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>this is not a GIMP palette, which begins with “GIMP Palette”</source>
        <translation>這不是 GIMP 調色盤，其開頭應為「GIMP Palette」</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>調色盤中沒有顏色</translation>
    </message>
    <message>
        <source>the channels are “%1”, and must be RGB or RGBA</source>
        <translation>色版為「%1」，但必須是 RGB 或 RGBA</translation>
    </message>
    <message>
        <source>a palette has at most %1 entries</source>
        <translation>調色盤最多只能有 %1 個色票</translation>
    </message>
    <message>
        <source>the line ends before its red</source>
        <translation>此行缺少紅色值</translation>
    </message>
    <message>
        <source>the line ends before its green</source>
        <translation>此行缺少綠色值</translation>
    </message>
    <message>
        <source>the line ends before its blue</source>
        <translation>此行缺少藍色值</translation>
    </message>
    <message>
        <source>the line ends before its alpha</source>
        <translation>此行缺少 Alpha 值</translation>
    </message>
    <message>
        <source>the colour&apos;s name is not in UTF-8: save the file in that encoding</source>
        <translation>顏色名稱不是 UTF-8：請以該編碼儲存檔案</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to 255</source>
        <translation>「%1」不是 0 到 255 的整數</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP, GIF, WebP or TIFF image</source>
        <translation>這不是 PNG、JPEG、BMP、GIF、WebP 或 TIFF 影像</translation>
    </message>
    <message>
        <source>an image of %1 × %2 pixels is past the limits of %3 a side and %4 in all</source>
        <translation>%1 × %2 像素的影像超過每邊 %3、總計 %4 像素的上限</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>影像已損毀：%1</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>應為 true 或 false</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>應為數字</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translation>應為字串</translation>
    </message>
    <message>
        <source>the key “%1” is missing</source>
        <translation>缺少索引鍵「%1」</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>應為物件</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>應為清單</translation>
    </message>
    <message>
        <source>this key is not known</source>
        <translation>無法辨識此索引鍵</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>此索引鍵重複出現</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>這不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>模型超過 %1 個三角形的上限</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1 levels</source>
        <translation>巢狀結構超過 %1 層的上限</translation>
    </message>
    <message>
        <source>a text&apos;s spans must lie within it, in order, and neither overlap nor be empty</source>
        <translation>文字的各區段必須依序位於文字範圍內，且不可重疊或為空</translation>
    </message>
    <message>
        <source>a drawing needs at least one layer, and every layer must be a group</source>
        <translation>繪圖至少需要一個圖層，且每個圖層都必須是群組</translation>
    </message>
    <message>
        <source>a solid has a “model” just where its form is “model”</source>
        <translation>立體的形體為「model」時必須有「model」，其他形體則不可有</translation>
    </message>
    <message>
        <source>a solid has at most %1 lights</source>
        <translation>立體最多只能有 %1 個光源</translation>
    </message>
    <message>
        <source>a pen has at most %1 corners</source>
        <translation>筆尖最多只能有 %1 個頂點</translation>
    </message>
    <message>
        <source>a polygon pen needs its corners</source>
        <translation>多邊形筆尖必須有頂點</translation>
    </message>
    <message>
        <source>a bitmap has 1 to %1 rows, of 1 to %1 cells each</source>
        <translation>點陣圖必須有 1 到 %1 列，每列 1 到 %1 格</translation>
    </message>
    <message>
        <source>a tile&apos;s cell needs an area</source>
        <translation>拼貼的單元必須有面積</translation>
    </message>
    <message>
        <source>a gradient needs one or more stops, in the order of their offsets</source>
        <translation>漸層需要至少一個色標，且須依位置排序</translation>
    </message>
    <message>
        <source>there must be at least one colour</source>
        <translation>至少必須有一種顏色</translation>
    </message>
    <message>
        <source>a model&apos;s coordinates must be numbers within ±%1</source>
        <translation>模型的座標必須是 ±%1 以內的數字</translation>
    </message>
    <message>
        <source>expected an index or a count</source>
        <translation>應為索引或數量</translation>
    </message>
    <message>
        <source>expected 32-bit numbers in base64</source>
        <translation>應為 base64 編碼的 32 位元數字</translation>
    </message>
    <message>
        <source>expected a multiple of %1 numbers</source>
        <translation>數字的個數應為 %1 的倍數</translation>
    </message>
    <message>
        <source>the faces have %1 corners in all, but there are %2</source>
        <translation>所有面合計應有 %1 個頂點，但實際有 %2 個</translation>
    </message>
    <message>
        <source>“%1”[%2] is %3, but there are only %4 to choose from, counting from 0</source>
        <translation>「%1」[%2] 為 %3，但只有 %4 個可選（從 0 起算）</translation>
    </message>
    <message>
        <source>a model needs faces, each of at least three corners</source>
        <translation>模型必須有面，且每個面至少有三個頂點</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Opening “%1”</source>
        <translation>開啟「%1」</translation>
    </message>
</context>
<context>
    <name>Fonts</name>
    <message>
        <source>The font “%1” is not installed, so “%2” stands in for it.</source>
        <translation>未安裝字型「%1」，因此以「%2」替代。</translation>
    </message>
    <message>
        <source>This is not a folder with TrueType or OpenType fonts.</source>
        <translation>這不是含有 TrueType 或 OpenType 字型的資料夾。</translation>
    </message>
</context>
<context>
    <name>Gradient</name>
    <message>
        <source>Pad</source>
        <translation>延伸</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>鏡射</translation>
    </message>
</context>
<context>
    <name>GradientPane</name>
    <message>
        <source>Stop</source>
        <translation>色標</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Stops. Click to add one. Left and Right move it, Up and Down choose another, Insert adds, Delete removes, and Enter picks the colour.</source>
        <translation>色標。按一下可新增。左右鍵移動，上下鍵選擇其他色標，Insert 新增，Delete 移除，Enter 挑選顏色。</translation>
    </message>
    <message>
        <source>Position of the stop</source>
        <translation>色標的位置</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>新增色標</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>移除色標</translation>
    </message>
    <message>
        <source>Reverse the stops</source>
        <translation>反轉色標</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>起點 X</translation>
    </message>
    <message>
        <source>Start, or centre, across the object&apos;s box</source>
        <translation>起點或中心在物件邊界框中的水平位置</translation>
    </message>
    <message>
        <source>Start, or centre, down the object&apos;s box</source>
        <translation>起點或中心在物件邊界框中的垂直位置</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>終點 X</translation>
    </message>
    <message>
        <source>End, or a point on the rim, across the object&apos;s box</source>
        <translation>終點或圓周上一點在物件邊界框中的水平位置</translation>
    </message>
    <message>
        <source>End, or a point on the rim, down the object&apos;s box</source>
        <translation>終點或圓周上一點在物件邊界框中的垂直位置</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>Grip</name>
    <message>
        <source>Drag the end · Shift keeps to steps of 15°</source>
        <translation>拖曳端點 · Shift 以 15° 為單位</translation>
    </message>
    <message>
        <source>Drag to round the corners · Alt makes them elliptical</source>
        <translation>拖曳以調整圓角 · Alt 改為橢圓角</translation>
    </message>
    <message>
        <source>Drag the radius · Shift makes a circle</source>
        <translation>拖曳半徑 · Shift 改為圓形</translation>
    </message>
    <message>
        <source>Drag the end round the centre · Shift keeps to steps of 15° · Alt moves it freely</source>
        <translation>繞著圓心拖曳端點 · Shift 以 15° 為單位 · Alt 自由移動</translation>
    </message>
    <message>
        <source>Drag to bend the arc between its ends · Alt keeps its centre</source>
        <translation>拖曳以彎曲兩端之間的圓弧 · Alt 固定圓心</translation>
    </message>
    <message>
        <source>Drag inwards for a star, and outwards for a regular polygon</source>
        <translation>向內拖曳成為星形，向外拖曳成為正多邊形</translation>
    </message>
    <message>
        <source>Drag to turn and resize · Shift keeps to steps of 15° · Alt does not turn</source>
        <translation>拖曳以旋轉並調整大小 · Shift 以 15° 為單位 · Alt 不旋轉</translation>
    </message>
    <message>
        <source>Drag to resize the point</source>
        <translation>拖曳以調整點的大小</translation>
    </message>
    <message>
        <source>Drag the point that is measured</source>
        <translation>拖曳測量點</translation>
    </message>
    <message>
        <source>Drag to place the dimension&apos;s line and label</source>
        <translation>拖曳以放置標註線和標籤</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>組成群組</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>解散群組</translation>
    </message>
    <message>
        <source>Nothing here can be ungrouped. A group that clips or masks a single object must be released first.</source>
        <translation>這裡沒有可解散的群組。對單一物件套用剪裁或遮罩的群組，必須先解除剪裁或遮罩。</translation>
    </message>
</context>
<context>
    <name>GuidePopup</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Guide: X</source>
        <translation>參考線：X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Guide: Y</source>
        <translation>參考線：Y</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>Guide: angle</source>
        <translation>參考線：角度</translation>
    </message>
    <message>
        <source>Remove the guide</source>
        <translation>移除參考線</translation>
    </message>
    <message>
        <source>Remove guide</source>
        <translation>移除參考線</translation>
    </message>
    <message>
        <source>Move guide</source>
        <translation>移動參考線</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Remove guide</source>
        <translation>移除參考線</translation>
    </message>
    <message>
        <source>Move guide</source>
        <translation>移動參考線</translation>
    </message>
    <message>
        <source>Add guide</source>
        <translation>新增參考線</translation>
    </message>
    <message>
        <source>Drag the guide to move it, or onto a ruler to remove it · Double-click to type its place</source>
        <translation>拖曳以移動參考線，拖到尺規上可移除 · 按兩下可輸入位置</translation>
    </message>
    <message>
        <source>Tab goes to the other number · Enter places the point · Esc goes back to the mouse</source>
        <translation>Tab 切換到另一個數值 · Enter 放置此點 · Esc 改回使用滑鼠</translation>
    </message>
    <message>
        <source>%1 · Type a number to be exact</source>
        <translation>%1 · 可輸入精確數值</translation>
    </message>
</context>
<context>
    <name>Hatch</name>
    <message>
        <source>Section</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>Opposite section</source>
        <translation>反向剖面</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>細密</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>寬疏</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>緩斜</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>陡斜</translation>
    </message>
    <message>
        <source>Cross-hatch</source>
        <translation>交叉線</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>網紋</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>條紋</translation>
    </message>
</context>
<context>
    <name>HatchPane</name>
    <message>
        <source>Hatch presets</source>
        <translation>剖面線預設集</translation>
    </message>
    <message>
        <source>Angle, anticlockwise</source>
        <translation>角度（逆時針）</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Gap, from the middle of one line to the middle of the next</source>
        <translation>間距，即相鄰兩線中心之間的距離</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>線條寬度</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>線寬</translation>
    </message>
    <message>
        <source>Colour of the lines</source>
        <translation>線條顏色</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>交叉</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space+drag or middle-drag</source>
        <translation>空白鍵+拖曳，或按住中鍵拖曳</translation>
    </message>
    <message>
        <source>Pan up and down</source>
        <translation>上下平移</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滾輪</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Pan sideways</source>
        <translation>左右平移</translation>
    </message>
    <message>
        <source>Shift+wheel</source>
        <translation>Shift+滾輪</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以游標為中心縮放</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>滾輪或雙指開合</translation>
    </message>
    <message>
        <source>Ctrl+wheel or pinch</source>
        <translation>Ctrl+滾輪或雙指開合</translation>
    </message>
    <message>
        <source>Menu for what is under the pointer</source>
        <translation>游標所指項目的選單</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>按一下右鍵</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation>移除上一點</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Constrain</source>
        <translation>限制方向或比例</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖曳</translation>
    </message>
    <message>
        <source>Work from the centre</source>
        <translation>以中心為基準</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+拖曳</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>拖曳時不貼齊</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖曳</translation>
    </message>
    <message>
        <source>Type the length, then the angle</source>
        <translation>輸入長度，再輸入角度</translation>
    </message>
    <message>
        <source>Digits, then Tab</source>
        <translation>數字鍵，再按 Tab</translation>
    </message>
    <message>
        <source>Add to the selection, or take away</source>
        <translation>加選或減選</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+按一下</translation>
    </message>
    <message>
        <source>Select within a group</source>
        <translation>在群組內選取</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+按一下</translation>
    </message>
    <message>
        <source>Select what lies beneath</source>
        <translation>選取下方物件</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+按一下</translation>
    </message>
    <message>
        <source>Edit a text or a path</source>
        <translation>編輯文字或路徑</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>按兩下</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消選取</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Nudge ten times as far</source>
        <translation>以十倍距離微移</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+方向鍵</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Search by name or by key</source>
        <translation>依名稱或按鍵搜尋</translation>
    </message>
    <message>
        <source>About Burin</source>
        <translation>關於 Burin</translation>
    </message>
    <message>
        <source>Burin %1</source>
        <translation>Burin %1</translation>
    </message>
    <message>
        <source>An exact vector drawing editor.

Free software under the MIT licence.
Built with Qt %1, FreeType, HarfBuzz and Cairo.</source>
        <translation>精確的向量繪圖編輯器。

以 MIT 授權條款發行的自由軟體。
使用 Qt %1、FreeType、HarfBuzz 和 Cairo 建置。</translation>
    </message>
    <message>
        <source>The Chinese and Korean texts are model-translated.</source>
        <translatorcomment>This whole catalogue is model-translated.</translatorcomment>
        <translation>中文與韓文譯文由 AI 模型翻譯。</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重複</translation>
    </message>
</context>
<context>
    <name>ImagePane</name>
    <message>
        <source>Choose another image…</source>
        <translation>選擇其他影像…</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 像素</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>The drawing was not imported. %1</source>
        <translation>未匯入繪圖。%1</translation>
    </message>
    <message>
        <source>The image was not read. %1</source>
        <translation>未能讀取影像。%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Place image</source>
        <translation>置入影像</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>匯入</translation>
    </message>
</context>
<context>
    <name>KeyPane</name>
    <message>
        <source>Key colour</source>
        <translation>去背色</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許度</translation>
    </message>
    <message>
        <source>How unlike the key a colour may be and vanish</source>
        <translation>與去背色相差多少以內的顏色會消失</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How much further colours fade</source>
        <translation>超出容許度多少以內的顏色會淡化</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢色</translation>
    </message>
    <message>
        <source>How much of the key&apos;s cast is taken from the rest</source>
        <translation>從其餘部分去除多少去背色的色偏</translation>
    </message>
    <message>
        <source>Chroma key</source>
        <translation>色鍵去背</translation>
    </message>
    <message>
        <source>Make one colour of the image transparent</source>
        <translation>讓影像中的一種顏色變透明</translation>
    </message>
    <message>
        <source>Take the key colour from the image</source>
        <translation>從影像擷取去背色</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>簡體中文</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>繁體中文</translation>
    </message>
    <message>
        <source>Chinese, Hong Kong</source>
        <translation>中文（香港）</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓文</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>保加利亞文</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>馬拉地文</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>波斯文</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>塞爾維亞文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>烏都文</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>“%1” is locked. Unlock it to change what it holds.</source>
        <translation>「%1」已鎖定。請先解除鎖定，才能變更其內容。</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>再製圖層</translation>
    </message>
    <message>
        <source>Merge layers</source>
        <translation>合併圖層</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>移除圖層</translation>
    </message>
    <message>
        <source>Raise layer</source>
        <translation>上移圖層</translation>
    </message>
    <message>
        <source>Lower layer</source>
        <translation>下移圖層</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>調整圖層順序</translation>
    </message>
    <message>
        <source>Reorder objects</source>
        <translation>調整物件順序</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移至圖層</translation>
    </message>
    <message>
        <source>No layer above the selection is shown and unlocked.</source>
        <translation>選取項目上方沒有顯示中且未鎖定的圖層。</translation>
    </message>
    <message>
        <source>No layer below the selection is shown and unlocked.</source>
        <translation>選取項目下方沒有顯示中且未鎖定的圖層。</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>顯示圖層</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>隱藏圖層</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>鎖定圖層</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>解除鎖定圖層</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解除鎖定</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation>%1 副本 %2</translation>
    </message>
    <message>
        <source>Unnamed layer</source>
        <translation>未命名圖層</translation>
    </message>
    <message>
        <source>Change layer opacity</source>
        <translation>變更圖層不透明度</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>圖層不透明度</translation>
    </message>
    <message>
        <source>Layer effects</source>
        <translation>圖層效果</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Draw line</source>
        <translation>繪製直線</translation>
    </message>
    <message>
        <source>Drag to draw a line, or click each end</source>
        <translation>拖曳以繪製直線，或在兩端各按一下</translation>
    </message>
    <message>
        <source>Shift keeps to steps of 15° · Alt draws from the middle</source>
        <translation>Shift 以 15° 為單位 · Alt 從中點繪製</translation>
    </message>
</context>
<context>
    <name>Locking</name>
    <message>
        <source>Lock</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解除鎖定</translation>
    </message>
    <message>
        <source>No object is locked.</source>
        <translation>沒有鎖定的物件。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>No object is hidden.</source>
        <translation>沒有隱藏的物件。</translation>
    </message>
</context>
<context>
    <name>Looping</name>
    <message>
        <source>Make loop seamless</source>
        <translation>設為無縫循環</translation>
    </message>
    <message>
        <source>Some objects may jump when the loop starts again (%L1 in all). One that collides or starts off the page keeps its velocity, and so does one that cannot go round in so short a loop.</source>
        <translation>循環重新開始時，部分物件可能會跳動（共 %L1 個）。會碰撞、起點在頁面外，或來不及在這麼短的循環內往返的物件，都會維持原本的速度。</translation>
    </message>
    <message>
        <source>The loop is already seamless.</source>
        <translation>目前已是無縫循環。</translation>
    </message>
</context>
<context>
    <name>MarkTool</name>
    <message>
        <source>Draw point</source>
        <translation>繪製點</translation>
    </message>
    <message>
        <source>Click to place a point</source>
        <translation>按一下以放置點</translation>
    </message>
</context>
<context>
    <name>Mask</name>
    <message>
        <source>Luminance</source>
        <translation>明度</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
</context>
<context>
    <name>MeasuringTool</name>
    <message>
        <source>Add dimension</source>
        <translation>新增標註</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Sna&amp;p</source>
        <translation>貼齊(&amp;P)</translation>
    </message>
    <message>
        <source>Snap &amp;To</source>
        <translation>貼齊至(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>格線(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>尺規(&amp;R)</translation>
    </message>
    <message>
        <source>G&amp;uides</source>
        <translation>參考線(&amp;U)</translation>
    </message>
    <message>
        <source>Add Guides along Selection</source>
        <translation>沿選取項目新增參考線</translation>
    </message>
    <message>
        <source>Remove All Guides</source>
        <translation>移除所有參考線</translation>
    </message>
    <message>
        <source>Resize Page to Drawing or Selection</source>
        <translation>依繪圖或選取項目調整頁面大小</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;Style</source>
        <translation>貼上樣式(&amp;S)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>再製(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Make Tile from Selection</source>
        <translation>以選取項目建立拼貼(&amp;M)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消選取(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反向選取(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;Beneath</source>
        <translation>選取下方物件(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;elect the Same</source>
        <translation>選取相同項目(&amp;E)</translation>
    </message>
    <message>
        <source>Select Same St&amp;yle</source>
        <translation>選取相同樣式(&amp;Y)</translation>
    </message>
    <message>
        <source>Select Same &amp;Fill</source>
        <translation>選取相同填色(&amp;F)</translation>
    </message>
    <message>
        <source>Select Same Stro&amp;ke</source>
        <translation>選取相同筆畫(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>範例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>匯入(&amp;I)…</translation>
    </message>
    <message>
        <source>Place I&amp;mage…</source>
        <translation>置入影像(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新載入(&amp;L)</translation>
    </message>
    <message>
        <source>Cop&amp;y File Path</source>
        <translation>複製檔案路徑(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次匯出(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>列印(&amp;P)…</translation>
    </message>
    <message>
        <source>Page Set&amp;up</source>
        <translation>頁面設定(&amp;U)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>偏好設定(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>關閉(&amp;C)</translation>
    </message>
    <message>
        <source>Close O&amp;thers</source>
        <translation>關閉其他繪圖(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>開啟最近使用的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>清除最近使用的檔案清單(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>搜尋指令(&amp;C)…</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜尋指令</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快速鍵(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tart Screen</source>
        <translation>開始畫面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Burin</source>
        <translation>關於 Burin(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>圖層(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation>新增圖層(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>再製圖層(&amp;D)</translation>
    </message>
    <message>
        <source>Mer&amp;ge Down</source>
        <translation>向下合併(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;move Layer</source>
        <translation>移除圖層(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name Layer or Object</source>
        <translation>重新命名圖層或物件(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>上移圖層(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower Layer</source>
        <translation>下移圖層(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hide Layer</source>
        <translation>隱藏圖層(&amp;H)</translation>
    </message>
    <message>
        <source>Loc&amp;k Layer</source>
        <translation>鎖定圖層(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Select All in Layer</source>
        <translation>選取圖層中的所有物件(&amp;S)</translation>
    </message>
    <message>
        <source>Move &amp;to Layer</source>
        <translation>移至圖層(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Layer</source>
        <translation>新圖層(&amp;N)</translation>
    </message>
    <message>
        <source>Move to Layer A&amp;bove</source>
        <translation>移至上方圖層(&amp;B)</translation>
    </message>
    <message>
        <source>Move to Layer Belo&amp;w</source>
        <translation>移至下方圖層(&amp;W)</translation>
    </message>
    <message>
        <source>Go to La&amp;yers</source>
        <translation>前往圖層面板(&amp;Y)</translation>
    </message>
    <message>
        <source>Go to H&amp;istory</source>
        <translation>前往步驟記錄(&amp;I)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>運動(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>播放或停止(&amp;P)</translation>
    </message>
    <message>
        <source>Make Loop &amp;Seamless</source>
        <translation>設為無縫循環(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bounce off Objects</source>
        <translation>碰到物件時反彈(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Remove Motion</source>
        <translation>移除運動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>物件(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>組成群組(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>解散群組(&amp;U)</translation>
    </message>
    <message>
        <source>Cl&amp;ip to Shape</source>
        <translation>依形狀剪裁(&amp;I)</translation>
    </message>
    <message>
        <source>Release from Clip or &amp;Mask</source>
        <translation>解除剪裁或遮罩(&amp;M)</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>移至最前(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>往前移(&amp;R)</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>往後移(&amp;W)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>移至最後(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>對齊與均分(&amp;A)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻轉(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻轉(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;90° Clockwise</source>
        <translation>順時針旋轉 90°(&amp;9)</translation>
    </message>
    <message>
        <source>Rotate 9&amp;0° Anticlockwise</source>
        <translation>逆時針旋轉 90°(&amp;0)</translation>
    </message>
    <message>
        <source>&amp;Transform by Numbers</source>
        <translation>依數值變形(&amp;T)</translation>
    </message>
    <message>
        <source>R&amp;epeat in a Row, Grid or Circle</source>
        <translation>以直線、格狀或環狀重複(&amp;E)</translation>
    </message>
    <message>
        <source>Scale Strokes T&amp;oo</source>
        <translation>同時縮放筆畫(&amp;O)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>鎖定(&amp;K)</translation>
    </message>
    <message>
        <source>U&amp;nlock All</source>
        <translation>全部解除鎖定(&amp;N)</translation>
    </message>
    <message>
        <source>Hi&amp;de</source>
        <translation>隱藏(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>全部顯示(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;alette</source>
        <translation>調色盤(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add the Current Colour</source>
        <translation>加入目前的顏色(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Entry…</source>
        <translation>編輯色票(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;name Entry…</source>
        <translation>重新命名色票(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move Entry</source>
        <translation>移除色票(&amp;M)</translation>
    </message>
    <message>
        <source>Select What &amp;Uses the Entry</source>
        <translation>選取使用此色票的物件(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Collect the Drawing&apos;s Colours</source>
        <translation>收集繪圖中的顏色(&amp;C)</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>收集顏色</translation>
    </message>
    <message>
        <source>Make an entry of each colour in the drawing, and have the drawing follow them</source>
        <translation>為繪圖中的每種顏色建立色票，並讓繪圖連結到這些色票</translation>
    </message>
    <message>
        <source>&amp;Remove Unused Entries</source>
        <translation>移除未使用的色票(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Built-in Palettes</source>
        <translation>內建調色盤(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Load Palette…</source>
        <translation>載入調色盤(&amp;L)…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>載入…</translation>
    </message>
    <message>
        <source>Load a GIMP palette (.gpl)</source>
        <translation>載入 GIMP 調色盤（.gpl）</translation>
    </message>
    <message>
        <source>S&amp;wap Colours from a File…</source>
        <translation>從檔案替換顏色(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Save Palette…</source>
        <translation>儲存調色盤(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Go to Palette</source>
        <translation>前往調色盤(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>路徑(&amp;P)</translation>
    </message>
    <message>
        <source>Convert to &amp;Path</source>
        <translation>轉換為路徑(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;troke to Path</source>
        <translation>筆畫轉為路徑(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>聯集(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>差集(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Intersection</source>
        <translation>交集(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xclusion</source>
        <translation>互斥(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Offset…</source>
        <translation>偏移(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>簡化(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Combine</source>
        <translation>結合(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Break Apart</source>
        <translation>打散(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反轉方向(&amp;R)</translation>
    </message>
    <message>
        <source>Poi&amp;nts</source>
        <translation>節點(&amp;N)</translation>
    </message>
    <message>
        <source>The page has too many pixels to preview.</source>
        <translation>頁面的像素太多，無法預覽。</translation>
    </message>
    <message>
        <source>Pix&amp;el Preview</source>
        <translation>像素預覽(&amp;E)</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixe&amp;l Inspector</source>
        <translation>像素檢視器(&amp;L)</translation>
    </message>
    <message>
        <source>Change antialiasing</source>
        <translation>變更消除鋸齒方式</translation>
    </message>
    <message>
        <source>A&amp;ntialiasing</source>
        <translation>消除鋸齒(&amp;N)</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>Blend in &amp;Linear Light</source>
        <translation>以線性光混合(&amp;L)</translation>
    </message>
    <message>
        <source>So&amp;lid</source>
        <translation>立體(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Extrude</source>
        <translation>擠出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Revolve</source>
        <translation>迴轉(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Combine Solids into One</source>
        <translation>結合立體(&amp;C)</translation>
    </message>
    <message>
        <source>Make &amp;Flat</source>
        <translation>轉為平面(&amp;F)</translation>
    </message>
    <message>
        <source>Insert &amp;Box</source>
        <translation>插入方塊(&amp;B)</translation>
    </message>
    <message>
        <source>Insert &amp;Sphere</source>
        <translation>插入球體(&amp;S)</translation>
    </message>
    <message>
        <source>Insert C&amp;ylinder</source>
        <translation>插入圓柱(&amp;Y)</translation>
    </message>
    <message>
        <source>Insert C&amp;one</source>
        <translation>插入圓錐(&amp;O)</translation>
    </message>
    <message>
        <source>Insert &amp;Torus</source>
        <translation>插入圓環體(&amp;T)</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>文字(&amp;X)</translation>
    </message>
    <message>
        <source>Insert S&amp;ymbol</source>
        <translation>插入符號(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Greek</source>
        <translation>希臘字母(&amp;G)</translation>
    </message>
    <message>
        <source>Greek &amp;Capitals</source>
        <translation>大寫希臘字母(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mathematics</source>
        <translation>數學(&amp;M)</translation>
    </message>
    <message>
        <source>G&amp;eometry</source>
        <translation>幾何(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Put on Path</source>
        <translation>置於路徑上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Take off Path</source>
        <translation>從路徑取下(&amp;T)</translation>
    </message>
    <message>
        <source>Convert to &amp;Outlines</source>
        <translation>轉換為外框(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>實際大小(&amp;A)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>縮放至選取項目(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fit Page</source>
        <translation>縮放至整頁(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;de Panel</source>
        <translation>側邊面板(&amp;D)</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>前往下一個面板</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>佈景主題(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>系統佈景主題(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>淺色佈景主題(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色佈景主題(&amp;D)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Drawing</source>
        <translation>下一個繪圖(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Drawing</source>
        <translation>上一個繪圖(&amp;V)</translation>
    </message>
</context>
<context>
    <name>MotionCommands</name>
    <message>
        <source>Bounce off objects</source>
        <translation>碰到物件時反彈</translation>
    </message>
    <message>
        <source>Pass through objects</source>
        <translation>穿過物件</translation>
    </message>
    <message>
        <source>Remove motion</source>
        <translation>移除運動</translation>
    </message>
</context>
<context>
    <name>MotionTool</name>
    <message>
        <source>Set velocity</source>
        <translation>設定速度</translation>
    </message>
    <message>
        <source>The arrow is one second&apos;s travel · Shift keeps to 15° · Go back to its start to stop the object</source>
        <translation>箭頭代表一秒的位移 · Shift 以 15° 為單位 · 拖回起點可讓物件停止</translation>
    </message>
    <message>
        <source>Drag from an object to set it moving, or drag an arrow&apos;s tip · F5 plays</source>
        <translation>從物件拖曳以讓它運動，或拖曳箭頭的尖端 · F5 播放</translation>
    </message>
</context>
<context>
    <name>Obj</name>
    <message>
        <source>the model has no faces: no line has an “f” and three or more corners</source>
        <translation>模型沒有任何面：沒有一行含有「f」及三個以上的頂點</translation>
    </message>
    <message>
        <source>the colours of vertices are not supported, and were left out</source>
        <translation>不支援頂點顏色，已略過</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>「%1」不是有限的數字</translation>
    </message>
    <message>
        <source>“%1” is too large</source>
        <translation>「%1」太大</translation>
    </message>
    <message>
        <source>“%1” has %2 of the %3 numbers that it needs</source>
        <translation>「%1」需要 %3 個數字，但只有 %2 個</translation>
    </message>
    <message>
        <source>“%1” is not a corner of a face, such as 7, 7/2, 7//5 or 7/2/5</source>
        <translation>「%1」不是面的頂點，應類似 7、7/2、7//5 或 7/2/5</translation>
    </message>
    <message>
        <source>the face on line %1 has fewer than three corners, and was left out</source>
        <translation>第 %1 行的面少於三個頂點，已略過</translation>
    </message>
    <message>
        <source>lines that begin with “%1” are not supported, and were left out</source>
        <translation>不支援以「%1」開頭的行，已略過</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but there are %2, counted from 1</source>
        <translation>有一個面使用頂點 %1，但只有 %2 個（從 1 起算）</translation>
    </message>
    <message>
        <source>a face uses texture coordinate %1, but there are %2, counted from 1</source>
        <translation>有一個面使用紋理座標 %1，但只有 %2 個（從 1 起算）</translation>
    </message>
    <message>
        <source>a face uses normal %1, but there are %2, counted from 1</source>
        <translation>有一個面使用法線 %1，但只有 %2 個（從 1 起算）</translation>
    </message>
    <message>
        <source>the material “%1” is not defined, so its faces are plain</source>
        <translation>材質「%1」未定義，因此使用它的面以素色顯示</translation>
    </message>
    <message>
        <source>the texture “%1” was not found, and was left out</source>
        <translation>找不到紋理「%1」，已略過</translation>
    </message>
    <message>
        <source>the material file “%1” could not be read, so its colours and textures are missing</source>
        <translation>無法讀取材質檔「%1」，因此缺少其中的顏色和紋理</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>無法讀取檔案</translation>
    </message>
    <message>
        <source>the texture “%1” was left out: %2</source>
        <translation>已略過紋理「%1」：%2</translation>
    </message>
    <message>
        <source>line %1 of “%2” was not understood, and was ignored</source>
        <translation>無法解讀「%2」的第 %1 行，已忽略</translation>
    </message>
    <message>
        <source>only textures of colour (map_Kd) are supported, and the others were left out</source>
        <translation>只支援顏色紋理（map_Kd），其餘已略過</translation>
    </message>
    <message>
        <source>none of the model&apos;s faces has any area</source>
        <translation>模型的所有面都沒有面積</translation>
    </message>
</context>
<context>
    <name>Object</name>
    <message>
        <source>Solid group</source>
        <translation>立體群組</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圓弧</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多邊形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>正多邊形</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>標註</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路徑</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>A2</source>
        <translation>A2</translation>
    </message>
    <message>
        <source>A1</source>
        <translation>A1</translation>
    </message>
    <message>
        <source>A0</source>
        <translation>A0</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>US Legal</source>
        <translation>US Legal</translation>
    </message>
    <message>
        <source>Tabloid</source>
        <translation>Tabloid</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插圖</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>投影片，16:9</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
    </message>
    <message>
        <source>Icon, 16 px</source>
        <translation>圖示，16 px</translation>
    </message>
    <message>
        <source>Icon, 32 px</source>
        <translation>圖示，32 px</translation>
    </message>
    <message>
        <source>Icon, 64 px</source>
        <translation>圖示，64 px</translation>
    </message>
    <message>
        <source>Icon, 256 px</source>
        <translation>圖示，256 px</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>純色</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>剖面線</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>拼貼</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線性</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射狀</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>漸層</translation>
    </message>
</context>
<context>
    <name>PaintHandles</name>
    <message>
        <source>Change gradient</source>
        <translation>變更漸層</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>新增色標</translation>
    </message>
    <message>
        <source>Remove stop</source>
        <translation>移除色標</translation>
    </message>
    <message>
        <source>A gradient needs two stops. Press Delete again to remove the whole object.</source>
        <translation>漸層至少需要兩個色標。再按一次 Delete 會移除整個物件。</translation>
    </message>
    <message>
        <source>Drag the gradient&apos;s ends and stops · Shift constrains · Double-click its line to add a stop</source>
        <translation>拖曳漸層的端點和色標 · Shift 限制移動 · 按兩下漸層線可新增色標</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Grey %1</source>
        <translation>灰 %1</translation>
    </message>
    <message>
        <source>Figure Inks</source>
        <translation>插圖墨色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙白</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨黑</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>輔助線</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation>淡藍</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>鏽紅</translation>
    </message>
    <message>
        <source>Pale rust</source>
        <translation>淡鏽紅</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>藍綠</translation>
    </message>
    <message>
        <source>Pale teal</source>
        <translation>淡藍綠</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金黃</translation>
    </message>
    <message>
        <source>Sixteen for Sprites</source>
        <translation>像素角色十六色</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜色</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>暮色</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>薄霧</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>奶油</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>酒紅</translation>
    </message>
    <message>
        <source>Berry</source>
        <translation>莓果</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>餘燼</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Bark</source>
        <translation>樹皮</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>蜜桃</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松綠</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>葉綠</translation>
    </message>
    <message>
        <source>Sprout</source>
        <translation>嫩芽</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海藍</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天藍</translation>
    </message>
    <message>
        <source>Four Greens</source>
        <translation>四階綠</translation>
    </message>
    <message>
        <source>Darkest</source>
        <translation>最深</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺</translation>
    </message>
    <message>
        <source>Lightest</source>
        <translation>最淺</translation>
    </message>
    <message>
        <source>Black, White and Red</source>
        <translation>黑白紅</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅</translation>
    </message>
    <message>
        <source>Sixteen Greys</source>
        <translation>十六階灰</translation>
    </message>
</context>
<context>
    <name>PaletteCommands</name>
    <message>
        <source>The palette is full: it has at most %1 entries.</source>
        <translation>調色盤已滿：最多只能有 %1 個色票。</translation>
    </message>
    <message>
        <source>Add palette entry</source>
        <translation>新增色票</translation>
    </message>
    <message>
        <source>Change palette entry</source>
        <translation>變更色票</translation>
    </message>
    <message>
        <source>Rename palette entry</source>
        <translation>重新命名色票</translation>
    </message>
    <message>
        <source>Remove palette entry</source>
        <translation>移除色票</translation>
    </message>
    <message>
        <source>Remove unused palette entries</source>
        <translation>移除未使用的色票</translation>
    </message>
    <message>
        <source>Move palette entry</source>
        <translation>移動色票</translation>
    </message>
    <message>
        <source>Nothing was collected. That would make %1 entries, and a palette has at most %2.</source>
        <translation>未收集任何顏色。收集後會有 %1 個色票，但調色盤最多只能有 %2 個。</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>收集顏色</translation>
    </message>
    <message>
        <source>No object that can be selected uses “%1”.</source>
        <translation>可選取的物件都沒有使用「%1」。</translation>
    </message>
    <message>
        <source>Load palette</source>
        <translation>載入調色盤</translation>
    </message>
    <message>
        <source>The drawing looks as it did. Those of its colours that the new palette lacks no longer follow an entry.</source>
        <translation>繪圖的外觀不變。新調色盤中沒有的顏色已不再連結到色票。</translation>
    </message>
    <message>
        <source>Swap palette colours</source>
        <translation>替換調色盤顏色</translation>
    </message>
</context>
<context>
    <name>PaletteFiles</name>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP 調色盤 (*.gpl)</translation>
    </message>
    <message>
        <source>The palette was not loaded. %1</source>
        <translation>未載入調色盤。%1</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>載入調色盤</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>替換顏色</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>儲存調色盤</translation>
    </message>
    <message>
        <source>Saved the palette as “%1”.</source>
        <translation>已將調色盤儲存為「%1」。</translation>
    </message>
    <message>
        <source>The palette was not saved. %1</source>
        <translation>未儲存調色盤。%1</translation>
    </message>
</context>
<context>
    <name>PathCommands</name>
    <message>
        <source>Of solids, only an extrusion or a revolution has an outline to work on.</source>
        <translation>立體之中，只有擠出體和迴轉體有可處理的外框。</translation>
    </message>
    <message>
        <source>A stroke has more than the limit of %L1 dashes for an outline, so nothing was changed.</source>
        <translation>有筆畫的虛線超過轉為外框的上限（%L1 段），因此未做任何變更。</translation>
    </message>
    <message>
        <source>The selection holds hidden or locked objects. Show and unlock them first.</source>
        <translation>選取項目含有隱藏或鎖定的物件。請先將它們顯示並解除鎖定。</translation>
    </message>
    <message>
        <source>That would leave nothing, so the objects are unchanged.</source>
        <translation>這樣不會留下任何內容，因此物件維持不變。</translation>
    </message>
    <message>
        <source>Convert to path</source>
        <translation>轉換為路徑</translation>
    </message>
    <message>
        <source>The selection holds only paths already.</source>
        <translation>選取項目已經全部都是路徑。</translation>
    </message>
    <message>
        <source>Stroke to path</source>
        <translation>筆畫轉為路徑</translation>
    </message>
    <message>
        <source>Nothing in the selection has a stroke.</source>
        <translation>選取項目中沒有具筆畫的物件。</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反轉方向</translation>
    </message>
    <message>
        <source>Nothing in the selection has a direction.</source>
        <translation>選取項目中沒有具方向的物件。</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>聯集</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差集</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交集</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>互斥</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>Break apart</source>
        <translation>打散</translation>
    </message>
    <message>
        <source>Nothing in the selection has more than one subpath.</source>
        <translation>選取項目中沒有含多個子路徑的物件。</translation>
    </message>
    <message>
        <source>Nothing would be left of one shape, so it is unchanged.</source>
        <translation>有一個形狀會完全消失，因此維持不變。</translation>
    </message>
    <message>
        <source>Nothing would be left of %L1 shapes, so they are unchanged.</source>
        <translation>有 %L1 個形狀會完全消失，因此維持不變。</translation>
    </message>
    <message>
        <source>Points: %L1 before, %L2 after.</source>
        <translation>節點：原有 %L1 個，現為 %L2 個。</translation>
    </message>
    <message>
        <source>No point can be spared at this tolerance.</source>
        <translation>在此容許度下沒有可省略的節點。</translation>
    </message>
</context>
<context>
    <name>Pen</name>
    <message>
        <source>Round pen</source>
        <translation>圓形筆尖</translation>
    </message>
    <message>
        <source>Square pen</source>
        <translation>方形筆尖</translation>
    </message>
    <message>
        <source>Flat nib</source>
        <translation>扁平筆尖</translation>
    </message>
    <message>
        <source>Diamond pen</source>
        <translation>菱形筆尖</translation>
    </message>
    <message>
        <source>Ellipse pen</source>
        <translation>橢圓筆尖</translation>
    </message>
    <message>
        <source>Polygon pen</source>
        <translation>多邊形筆尖</translation>
    </message>
    <message>
        <source>Bitmap pen</source>
        <translation>點陣圖筆尖</translation>
    </message>
    <message>
        <source>Span pen</source>
        <translation>跨距筆尖</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pentagon</source>
        <translation>五邊形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六邊形</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>鑿形</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>楔形</translation>
    </message>
</context>
<context>
    <name>PenField</name>
    <message>
        <source>Aspect</source>
        <translation>高寬比</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾角</translation>
    </message>
    <message>
        <source>The pen&apos;s height over its width</source>
        <translation>筆尖的高度與寬度之比</translation>
    </message>
    <message>
        <source>The pen&apos;s tilt, clockwise</source>
        <translation>筆尖的傾角（順時針）</translation>
    </message>
    <message>
        <source>Edit the pen&apos;s shape</source>
        <translation>編輯筆尖的形狀</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編輯…</translation>
    </message>
    <message>
        <source>Bitmap pen</source>
        <translation>點陣圖筆尖</translation>
    </message>
</context>
<context>
    <name>PenTool</name>
    <message>
        <source>Draw path</source>
        <translation>繪製路徑</translation>
    </message>
    <message>
        <source>Continue path</source>
        <translation>接續路徑</translation>
    </message>
    <message>
        <source>Drag out the tangent · Alt breaks it · Shift keeps to steps of 15°</source>
        <translation>拖曳出切線 · Alt 折斷切線 · Shift 以 15° 為單位</translation>
    </message>
    <message>
        <source>Click or drag to go on with this path · Shift starts a new one</source>
        <translation>按一下或拖曳以接續此路徑 · Shift 開始新路徑</translation>
    </message>
    <message>
        <source>Click for a corner, or drag for a smooth point · Start on the end of a path to go on with it</source>
        <translation>按一下建立轉角節點，拖曳建立平滑節點 · 從路徑的端點開始可接續該路徑</translation>
    </message>
    <message>
        <source>Click or drag the next point, or the first to close · Enter finishes · Backspace removes the last point</source>
        <translation>按一下或拖曳下一個節點，按起點則封閉 · Enter 完成 · Backspace 移除上一個節點</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>Draw freehand</source>
        <translation>手繪</translation>
    </message>
    <message>
        <source>Let go to close the path</source>
        <translation>放開即可封閉路徑</translation>
    </message>
    <message>
        <source>Drag to draw · End at the start to close · Zoom in for finer detail</source>
        <translation>拖曳以繪製 · 在起點結束可封閉 · 放大可畫得更細緻</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Nothing was joined. Choose two ends, or any number of ends that touch.</source>
        <translation>未連接任何端點。請選擇兩個端點，或任意數量彼此相接的端點。</translation>
    </message>
    <message>
        <source>Nudge points</source>
        <translation>微移節點</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>新增節點</translation>
    </message>
    <message>
        <source>Move tangent</source>
        <translation>移動切線</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移動節點</translation>
    </message>
    <message>
        <source>Bend segment</source>
        <translation>彎曲線段</translation>
    </message>
    <message>
        <source>Move segment</source>
        <translation>移動線段</translation>
    </message>
    <message>
        <source>Drag to move · Alt-drag pulls out tangents · Double-click for corner or smooth · Shift adds</source>
        <translation>拖曳以移動 · Alt+拖曳拉出切線 · 按兩下切換轉角或平滑 · Shift 加選</translation>
    </message>
    <message>
        <source>Drag to shape the curve · Alt moves this tangent alone · Shift keeps to steps of 15°</source>
        <translation>拖曳以調整曲線 · Alt 只移動此切線 · Shift 以 15° 為單位</translation>
    </message>
    <message>
        <source>Drag to move a line or bend a curve · Alt bends a line · Double-click adds a point</source>
        <translation>拖曳以移動直線或彎曲曲線 · Alt 彎曲直線 · 按兩下新增節點</translation>
    </message>
    <message>
        <source>Click an object to edit its points · Shift adds another</source>
        <translation>按一下物件以編輯其節點 · Shift 加選其他物件</translation>
    </message>
    <message>
        <source>To edit this object point by point, choose Path &gt; Convert to Path</source>
        <translation>若要逐一編輯此物件的節點，請選擇「路徑 &gt; 轉換為路徑」</translation>
    </message>
    <message>
        <source>Zoom in to see the points, or drag a box round some</source>
        <translation>放大以顯示節點，或拖曳框選部分節點</translation>
    </message>
    <message>
        <source>Drag or nudge the points · Delete removes them · Shift+click adds or takes away</source>
        <translation>拖曳或微移節點 · Delete 刪除節點 · Shift+按一下加選或減選</translation>
    </message>
    <message>
        <source>Click a point, or drag a box round several · Double-click the path to add a point</source>
        <translation>按一下節點，或拖曳框選多個節點 · 按兩下路徑可新增節點</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>Make corner</source>
        <translation>轉為轉角節點</translation>
    </message>
    <message>
        <source>Make smooth</source>
        <translation>轉為平滑節點</translation>
    </message>
    <message>
        <source>Make segments lines</source>
        <translation>將線段轉為直線</translation>
    </message>
    <message>
        <source>Make segments curves</source>
        <translation>將線段轉為曲線</translation>
    </message>
    <message>
        <source>Add middle points</source>
        <translation>在中點新增節點</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>刪除節點</translation>
    </message>
    <message>
        <source>Join ends</source>
        <translation>連接端點</translation>
    </message>
    <message>
        <source>Break at points</source>
        <translation>在節點處斷開</translation>
    </message>
    <message>
        <source>Reverse subpaths</source>
        <translation>反轉子路徑方向</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Draw polygon</source>
        <translation>繪製多邊形</translation>
    </message>
    <message>
        <source>Draw polyline</source>
        <translation>繪製折線</translation>
    </message>
    <message>
        <source>Click the first point of a polygon or a polyline</source>
        <translation>按一下多邊形或折線的第一點</translation>
    </message>
    <message>
        <source>Click the next point · Shift keeps to steps of 15° · Enter finishes · Esc cancels</source>
        <translation>按一下以放置下一點 · Shift 以 15° 為單位 · Enter 完成 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the next point, or the first to close · Enter finishes · Backspace removes the last point</source>
        <translation>按一下以放置下一點，按起點則封閉 · Enter 完成 · Backspace 移除上一點</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>the printer did not take the job</source>
        <translation>印表機未接受列印工作</translation>
    </message>
    <message>
        <source>the page would take more than the limit of %1 sheets</source>
        <translation>此頁面所需的紙張將超過 %1 張的上限</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Burin</source>
        <translation>Burin</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>ProposalPopup</name>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation>套用（Enter）</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>圓角</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>保留原物件</translation>
    </message>
    <message>
        <source>A negative distance goes in, or to the other side.</source>
        <translation>距離為負值時，會向內或向另一側偏移。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡化</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許度</translation>
    </message>
    <message>
        <source>How far the path may move.</source>
        <translation>路徑可偏離的最大距離。</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Draw rectangle</source>
        <translation>繪製矩形</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle, or click two corners</source>
        <translation>拖曳以繪製矩形，或按一下兩個對角</translation>
    </message>
    <message>
        <source>Shift makes a square · Alt draws from the centre</source>
        <translation>Shift 繪製正方形 · Alt 從中心繪製</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>a picture of %1 × %2 pixels is outside the limits of 1 to %3 a side and %4 in all</source>
        <translation>%1 × %2 像素的圖片超出限制：每邊須為 1 到 %3，總計不超過 %4 像素</translation>
    </message>
    <message>
        <source>there is not enough memory to draw %1 × %2 pixels</source>
        <translation>記憶體不足，無法繪製 %1 × %2 像素</translation>
    </message>
</context>
<context>
    <name>RowMenu</name>
    <message>
        <source>Re&amp;name</source>
        <translation>重新命名(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>顯示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隱藏(&amp;H)</translation>
    </message>
    <message>
        <source>Unloc&amp;k</source>
        <translation>解除鎖定(&amp;K)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>鎖定(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Copy</source>
        <comment>verb: drag a duplicate</comment>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Click an object, or drag a box round several · Shift adds to the selection</source>
        <translation>按一下物件，或拖曳框選多個物件 · Shift 加選</translation>
    </message>
    <message>
        <source>Drag a corner to rotate, a side to skew, or the cross to move the centre · Click again to scale</source>
        <translation>拖曳角落以旋轉，拖曳側邊以傾斜，拖曳十字以移動中心 · 再按一下可縮放</translation>
    </message>
    <message>
        <source>Within a group · Drag to move · Esc leaves the group</source>
        <translation>位於群組內 · 拖曳以移動 · Esc 離開群組</translation>
    </message>
    <message>
        <source>Drag to move · Shift keeps the direction · Alt drags a copy · Click again to rotate and skew</source>
        <translation>拖曳以移動 · Shift 固定方向 · Alt 拖曳出副本 · 再按一下可旋轉和傾斜</translation>
    </message>
</context>
<context>
    <name>ShadowField</name>
    <message>
        <source>How far the shadow falls to the right</source>
        <translation>陰影向右偏移的距離</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>How far the shadow falls downwards</source>
        <translation>陰影向下偏移的距離</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The shadow&apos;s blur</source>
        <translation>陰影的模糊程度</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Open</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弓形</translation>
    </message>
    <message>
        <source>Pie</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉號</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加號</translation>
    </message>
    <message>
        <source>From the page&apos;s left edge</source>
        <translation>與頁面左緣的距離</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the page&apos;s top edge</source>
        <translation>與頁面上緣的距離</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Radius; both, while they are equal</source>
        <translation>半徑；兩個半徑相等時會一併設定</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>The second radius alone</source>
        <translation>只設定第二個半徑</translation>
    </message>
    <message>
        <source>Ry</source>
        <translation>Ry</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Angle, clockwise</source>
        <translation>角度（順時針）</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>Where it starts, clockwise</source>
        <translation>起始角度（順時針）</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始角</translation>
    </message>
    <message>
        <source>How far it runs, clockwise</source>
        <translation>掃掠的角度（順時針）</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>掃掠角</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>兩端</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>封閉</translation>
    </message>
    <message>
        <source>The first point&apos;s angle, clockwise</source>
        <translation>第一個頂點的角度（順時針）</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>頂點數</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>頂點的數量</translation>
    </message>
    <message>
        <source>How far the sides are drawn in</source>
        <translation>各邊向內凹入的程度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size across</source>
        <translation>標記的寬度</translation>
    </message>
    <message>
        <source>The radius of its arc</source>
        <translation>弧線的半徑</translation>
    </message>
    <message>
        <source>From the first point to the line; negative for the other side</source>
        <translation>第一點到標註線的距離；負值表示另一側</translation>
    </message>
    <message>
        <source>The most decimals shown</source>
        <translation>最多顯示的小數位數</translation>
    </message>
    <message>
        <source>A label of your own: &lt;&gt; stands for the measure, %%c for Ø, %%p for ± and %%d for °</source>
        <translation>自訂標籤：&lt;&gt; 代表測量值，%%c 代表 Ø，%%p 代表 ±，%%d 代表 °</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小數位數</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圓角</translation>
    </message>
</context>
<context>
    <name>ShapeHandles</name>
    <message>
        <source>Change shape</source>
        <translation>變更形狀</translation>
    </message>
</context>
<context>
    <name>Snap</name>
    <message>
        <source>Endpoint</source>
        <translation>端點</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交點</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>四分點</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中點</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>垂足</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切點</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>參考線</translation>
    </message>
    <message>
        <source>On path</source>
        <translation>路徑上</translation>
    </message>
    <message>
        <source>In line</source>
        <translation>對齊</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格線</translation>
    </message>
    <message>
        <source>Whole pixel</source>
        <translation>整數像素</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Orthographic</source>
        <translation>正投影</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等角</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Gouraud</source>
        <translation>Gouraud</translation>
    </message>
    <message>
        <source>Per pixel</source>
        <translation>逐像素</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>擠出體</translation>
    </message>
    <message>
        <source>Revolution</source>
        <translation>迴轉體</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球體</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圓柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圓錐</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圓環體</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>線框</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形體</translation>
    </message>
    <message>
        <source>Depth, from front to back</source>
        <translation>由前到後的深度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The radius of the tube, as a part of the whole radius</source>
        <translation>管的半徑占整體半徑的比例</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>管半徑</translation>
    </message>
    <message>
        <source>From the upright axis to the left of the outline</source>
        <translation>直立軸到外框左側的距離</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>How far the outline is revolved</source>
        <translation>外框迴轉的角度</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>掃掠角</translation>
    </message>
    <message>
        <source>Yaw, about its upright axis</source>
        <translation>偏擺，繞直立軸轉動</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏擺</translation>
    </message>
    <message>
        <source>Pitch, which shows its top</source>
        <translation>俯仰，可露出頂面</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Roll, clockwise</source>
        <translation>翻滾（順時針）</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滾</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>How far away the eye is, in radii of the solid</source>
        <translation>視點的距離，以立體的半徑為單位</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Towards the front of its group</source>
        <translation>朝所屬群組前方移動的距離</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>要繪製的內容</translation>
    </message>
    <message>
        <source>Spin, in degrees a second</source>
        <translation>自轉速度，單位為度／秒</translation>
    </message>
    <message>
        <source>Spin °/s</source>
        <translation>自轉 °/s</translation>
    </message>
    <message>
        <source>Where the light is worked out</source>
        <translation>計算光照的位置</translation>
    </message>
    <message>
        <source>Facets in a full turn of a curve; 0 for automatic</source>
        <translation>曲線繞一整圈的分面數；0 表示自動</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>分面數</translation>
    </message>
    <message>
        <source>Faces that meet at a larger angle keep a sharp edge</source>
        <translation>夾角大於此值的相鄰面會保留銳利的邊</translation>
    </message>
    <message>
        <source>Crease</source>
        <translation>折角</translation>
    </message>
    <message>
        <source>How much of its colour shows without light</source>
        <translation>沒有光照時顯現多少顏色</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>環境光</translation>
    </message>
    <message>
        <source>How much light it scatters</source>
        <translation>散射多少光線</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫射</translation>
    </message>
    <message>
        <source>How bright its highlights are</source>
        <translation>亮點的亮度</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>鏡面反射</translation>
    </message>
    <message>
        <source>How tight its highlights are</source>
        <translation>亮點的集中程度</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>光澤度</translation>
    </message>
    <message>
        <source>How many times the fill repeats across each side</source>
        <translation>填色在每一面重複的次數</translation>
    </message>
    <message>
        <source>Texture repeats</source>
        <translation>紋理重複</translation>
    </message>
</context>
<context>
    <name>SolidEdits</name>
    <message>
        <source>Select a shape, a path or a text to make a solid of.</source>
        <translation>請選取要做成立體的形狀、路徑或文字。</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>擠出</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>迴轉</translation>
    </message>
    <message>
        <source>Insert solid: %1</source>
        <translation>插入立體：%1</translation>
    </message>
    <message>
        <source>An imported model has no flat outline to go back to.</source>
        <translation>匯入的模型沒有可還原的平面外框。</translation>
    </message>
    <message>
        <source>Make flat</source>
        <translation>轉為平面</translation>
    </message>
    <message>
        <source>Select two or more solids, shapes or texts to combine.</source>
        <translation>請選取至少兩個要結合的立體、形狀或文字。</translation>
    </message>
    <message>
        <source>Combine solids</source>
        <translation>結合立體</translation>
    </message>
</context>
<context>
    <name>SolidTool</name>
    <message>
        <source>Turn solid</source>
        <translation>轉動立體</translation>
    </message>
    <message>
        <source>Shift makes it as high as it is wide · Alt draws from the centre · Esc cancels</source>
        <translation>Shift 使高度等於寬度 · Alt 從中心繪製 · Esc 取消</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn it · Shift keeps to steps of 15° · Alt rolls it</source>
        <translation>拖曳或用方向鍵轉動 · Shift 以 15° 為單位 · Alt 翻滾</translation>
    </message>
    <message>
        <source>Choose Extrude or Revolve in the inspector to make a solid of the selection</source>
        <translation>在屬性面板中選擇「擠出」或「迴轉」，將選取項目做成立體</translation>
    </message>
    <message>
        <source>Drag to insert a solid: %1 · Drag a solid to turn it · Click a shape or a text to extrude or revolve it</source>
        <translation>拖曳以插入立體：%1 · 拖曳立體可轉動 · 按一下形狀或文字可擠出或迴轉</translation>
    </message>
</context>
<context>
    <name>StarTool</name>
    <message>
        <source>Draw star</source>
        <translation>繪製星形</translation>
    </message>
    <message>
        <source>Draw regular polygon</source>
        <translation>繪製正多邊形</translation>
    </message>
    <message>
        <source>Drag from the centre to a corner, or click each</source>
        <translation>從中心拖曳到頂點，或在兩處各按一下</translation>
    </message>
    <message>
        <source>Shift keeps to steps of 15° · Alt aims at a side&apos;s middle</source>
        <translation>Shift 以 15° 為單位 · Alt 對準邊的中點</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>the file expands to more than the limit of %1 elements</source>
        <translation>檔案展開後超過 %1 個元素的上限</translation>
    </message>
    <message>
        <source>something that the file refers to is not in it, or is of the wrong kind</source>
        <translation>檔案所參照的項目不在檔案中，或類型不符</translation>
    </message>
    <message>
        <source>a reference to a part of another file was not followed</source>
        <translation>未載入對其他檔案部分內容的參照</translation>
    </message>
    <message>
        <source>the spread of a shadow was ignored</source>
        <translation>已忽略陰影的擴散</translation>
    </message>
    <message>
        <source>a filter that is neither a blur nor a drop shadow was ignored</source>
        <translation>已忽略既非模糊也非陰影的濾鏡</translation>
    </message>
    <message>
        <source>a filter that repeats its source was ignored</source>
        <translation>已忽略會重複其來源的濾鏡</translation>
    </message>
    <message>
        <source>an embedded image could not be read, and was left out</source>
        <translation>無法讀取某個內嵌影像，已略過</translation>
    </message>
    <message>
        <source>the linked image “%1” could not be read, and was left out</source>
        <translation>無法讀取連結的影像「%1」，已略過</translation>
    </message>
    <message>
        <source>an object was too large to hold, and was left out</source>
        <translation>某個物件太大而無法容納，已略過</translation>
    </message>
    <message>
        <source>the drawing&apos;s width and height must be greater than zero</source>
        <translation>繪圖的寬度和高度必須大於零</translation>
    </message>
    <message>
        <source>the page&apos;s size was past its limit, so the drawing was scaled to fit</source>
        <translation>頁面大小超過上限，因此已將繪圖縮小至上限以內</translation>
    </message>
    <message>
        <source>a &lt;%1&gt; has an error in its data, and was drawn only up to it</source>
        <translation>某個 &lt;%1&gt; 的資料有誤，只繪製到錯誤處為止</translation>
    </message>
    <message>
        <source>HTML in a &lt;foreignObject&gt; was replaced by the file&apos;s plain fallback</source>
        <translation>&lt;foreignObject&gt; 中的 HTML 已改用檔案提供的簡易替代內容</translation>
    </message>
    <message>
        <source>a value of “%1” was past its limit, and was brought within it</source>
        <translation>「%1」的值超出限制，已調整至範圍內</translation>
    </message>
    <message>
        <source>a selector in a style sheet was not understood, and was ignored</source>
        <translation>無法解讀樣式表中的某個選擇器，已忽略</translation>
    </message>
    <message>
        <source>text that flows in a shape was wrapped in that shape’s box</source>
        <translation>在形狀內排列的文字已改在該形狀的邊界框內換行</translation>
    </message>
    <message>
        <source>a clip, mask or filter on a part of a text was ignored</source>
        <translation>已忽略套用於部分文字的剪裁、遮罩或濾鏡</translation>
    </message>
    <message>
        <source>a direction forced on a part of a line of text was not kept</source>
        <translation>未保留對一行中部分文字強制指定的方向</translation>
    </message>
    <message>
        <source>the file&apos;s entities expand to more than the limit of %1 characters</source>
        <translation>檔案中的實體展開後超過 %1 個字元的上限</translation>
    </message>
    <message>
        <source>the file ends before &lt;%1&gt; is closed</source>
        <translation>檔案在 &lt;%1&gt; 關閉之前就已結束</translation>
    </message>
    <message>
        <source>this is not well-formed XML: %1</source>
        <translation>這不是格式正確的 XML：%1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 elements</source>
        <translation>檔案超過 %1 個元素的上限</translation>
    </message>
    <message>
        <source>this is not an SVG file: it starts with &lt;%1&gt;</source>
        <translation>這不是 SVG 檔案：其開頭為 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the namespace of &lt;svg&gt; is not http://www.w3.org/2000/svg</source>
        <translation>&lt;svg&gt; 的命名空間不是 http://www.w3.org/2000/svg</translation>
    </message>
    <message>
        <source>a style sheet or entity from outside the file was not read</source>
        <translation>未讀取檔案外部的樣式表或實體</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not supported, and was left out</source>
        <translation>不支援 &lt;%1&gt;，已略過</translation>
    </message>
    <message>
        <source>“%1” is not supported, and was ignored</source>
        <translation>不支援「%1」，已忽略</translation>
    </message>
    <message>
        <source>a value of “%1” was not understood, and was ignored</source>
        <translation>無法解讀「%1」的值，已忽略</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>下標</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上標</translation>
    </message>
    <message>
        <source>Align to where the writing starts</source>
        <translation>對齊書寫起始側</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>靠左對齊</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>置中</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>靠右對齊</translation>
    </message>
    <message>
        <source>Justify</source>
        <translation>左右對齊</translation>
    </message>
    <message>
        <source>Anchor at the top</source>
        <translation>錨點在頂端</translation>
    </message>
    <message>
        <source>Anchor in the middle</source>
        <translation>錨點在中間</translation>
    </message>
    <message>
        <source>Anchor on the baseline</source>
        <translation>錨點在基線</translation>
    </message>
    <message>
        <source>Anchor at the bottom</source>
        <translation>錨點在底端</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗體</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜體</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>底線</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>刪除線</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>小型大寫字</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字距微調</translation>
    </message>
    <message>
        <source>Vertical Writing</source>
        <translation>直書</translation>
    </message>
    <message>
        <source>Flip on Path</source>
        <translation>在路徑上翻轉</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Change wrapping width</source>
        <translation>變更換行寬度</translation>
    </message>
    <message>
        <source>Cut text</source>
        <translation>剪下文字</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>貼上文字</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>verb: enter text</comment>
        <translation>輸入文字</translation>
    </message>
    <message>
        <source>Click where a text should start, or in a text to edit it · Drag out a box for it to wrap in</source>
        <translation>按一下以開始輸入，或按一下現有文字以編輯 · 拖曳出方框可讓文字在框內換行</translation>
    </message>
    <message>
        <source>Type the text · Enter starts a new line · Esc finishes</source>
        <translation>輸入文字 · Enter 換行 · Esc 完成</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Sans Serif</source>
        <extracomment>Font families, parted by commas, for the characters that the desktop&apos;s font lacks. They decide the forms of Han characters.</extracomment>
        <translation>Noto Sans CJK TC,Source Han Sans TC,Microsoft JhengHei,PingFang TC</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Bricks</source>
        <translation>磚牆</translation>
    </message>
    <message>
        <source>Herringbone</source>
        <translation>人字紋</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>拼花地板</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>編織</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>鋪石</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>鱗紋</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>鋸齒紋</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>山形紋</translation>
    </message>
    <message>
        <source>Greek key</source>
        <translation>回紋</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格柵</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>棋盤格</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>方格布</translation>
    </message>
    <message>
        <source>Houndstooth</source>
        <translation>千鳥格</translation>
    </message>
    <message>
        <source>Twill</source>
        <translation>斜紋</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圓點</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圓環</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨絲</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>短線</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙粒</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>網點</translation>
    </message>
</context>
<context>
    <name>TilePane</name>
    <message>
        <source>Patterns</source>
        <translation>圖樣</translation>
    </message>
    <message>
        <source>Edit the pattern&apos;s cells</source>
        <translation>編輯圖樣的方格</translation>
    </message>
    <message>
        <source>Edit cells</source>
        <translation>編輯方格</translation>
    </message>
    <message>
        <source>Colour of the cells</source>
        <translation>方格的顏色</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Vector tile</source>
        <translation>向量拼貼</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>From this drawing</source>
        <translation>來自此繪圖</translation>
    </message>
    <message>
        <source>Vector tile %L1</source>
        <translation>向量拼貼 %L1</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>圖樣</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Groups and tiles would lie more than %1 deep within each other, which cannot be saved.</source>
        <translation>群組和拼貼的巢狀結構將超過 %1 層，這樣會無法儲存。</translation>
    </message>
    <message>
        <source>A tile needs both a width and a height. Select something larger.</source>
        <translation>拼貼必須有寬度和高度。請選取較大的物件。</translation>
    </message>
    <message>
        <source>The tile is ready. Select what should have it, and choose Tile as its paint.</source>
        <translation>拼貼已建立。請選取要套用的物件，再將其顏料設為「拼貼」。</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>編輯節點</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Arc by three points</source>
        <translation>三點圓弧</translation>
    </message>
    <message>
        <source>Arc by its centre</source>
        <translation>圓心圓弧</translation>
    </message>
    <message>
        <source>Elliptical arc</source>
        <translation>橢圓弧</translation>
    </message>
    <message>
        <source>Polygon and polyline</source>
        <translation>多邊形與折線</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>正多邊形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Circle by its centre</source>
        <translation>圓心畫圓</translation>
    </message>
    <message>
        <source>Solid box</source>
        <translation>立體方塊</translation>
    </message>
    <message>
        <source>Solid sphere</source>
        <translation>立體球體</translation>
    </message>
    <message>
        <source>Solid cylinder</source>
        <translation>立體圓柱</translation>
    </message>
    <message>
        <source>Solid cone</source>
        <translation>立體圓錐</translation>
    </message>
    <message>
        <source>Solid torus</source>
        <translation>立體圓環體</translation>
    </message>
    <message>
        <source>Bézier pen</source>
        <translation>貝茲鋼筆</translation>
    </message>
    <message>
        <source>Freehand pencil</source>
        <translation>手繪鉛筆</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>尺寸標註</translation>
    </message>
    <message>
        <source>Angular dimension</source>
        <translation>角度標註</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>滴管</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>What to snap to</source>
        <translation>貼齊目標</translation>
    </message>
</context>
<context>
    <name>Transforming</name>
    <message>
        <source>That would make the selection smaller than %L1 px, or take it more than %L2 px from the page.</source>
        <translation>這會使選取項目小於 %L1 px，或離頁面超過 %L2 px。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
</context>
<context>
    <name>Unit</name>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
</context>
<context>
    <name>Weight</name>
    <message>
        <source>Thin</source>
        <translation>極細</translation>
    </message>
    <message>
        <source>Extra light</source>
        <translation>特細</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>細體</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Semibold</source>
        <translation>半粗</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗體</translation>
    </message>
    <message>
        <source>Extra bold</source>
        <translation>特粗</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>極粗</translation>
    </message>
</context>
<context>
    <name>burin::AdjustingPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Take this edit back (Esc)</source>
        <translation>取消這次編輯（Esc）</translation>
    </message>
    <message>
        <source>Keep this edit</source>
        <translation>保留這次編輯</translation>
    </message>
</context>
<context>
    <name>burin::AttributeField</name>
    <message>
        <source>Layer: %1</source>
        <translation>圖層：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change layer effects</source>
        <translation>變更圖層效果</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>筆畫</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Kinds of paint, and hatches</source>
        <translation>顏料種類與剖面線</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
</context>
<context>
    <name>burin::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>burin::BitGridEditor</name>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>%1: click or drag, or use the arrow keys and Space</source>
        <translation>%1：按一下或拖曳，或使用方向鍵和空白鍵</translation>
    </message>
    <message>
        <source>%1: columns</source>
        <translation>%1：欄數</translation>
    </message>
    <message>
        <source>%1: rows</source>
        <translation>%1：列數</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反轉</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>burin::BucketSection</name>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>依據</translation>
    </message>
    <message>
        <source>The widest gap between lines that a fill does not leak through</source>
        <translation>線條間的間隙在此寬度以內時，填色不會漏出</translation>
    </message>
    <message>
        <source>Close gaps</source>
        <translation>封閉間隙</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>同色區域</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>On pixels</source>
        <translation>像素填法</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>邊界色</translation>
    </message>
    <message>
        <source>How far a colour may differ and still count as the same</source>
        <translation>顏色相差多少以內仍視為相同</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許度</translation>
    </message>
    <message>
        <source>4 ways</source>
        <translation>4 方向</translation>
    </message>
    <message>
        <source>8 ways</source>
        <translation>8 方向</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>擴散</translation>
    </message>
</context>
<context>
    <name>burin::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>繪圖</translation>
    </message>
    <message>
        <source>There is not enough memory to draw this view, so the picture is out of date.</source>
        <translation>記憶體不足，無法繪製此檢視，因此畫面不是最新狀態。</translation>
    </message>
</context>
<context>
    <name>burin::ColorPopup</name>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Colour in hexadecimal, or by name</source>
        <translation>顏色的十六進位值或名稱</translation>
    </message>
    <message>
        <source>Take a colour from the drawing</source>
        <translation>從繪圖擷取顏色</translation>
    </message>
    <message>
        <source>Saturation and value</source>
        <translation>飽和度和明度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>最近使用的顏色 %1</translation>
    </message>
    <message>
        <source>Keep this colour, and stop following the entry</source>
        <translation>保留此顏色，並取消與色票的連結</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消連結</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>已連結「%1」</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>調色盤</translation>
    </message>
</context>
<context>
    <name>burin::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>沒有相符的項目</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>輸入指令</translation>
    </message>
</context>
<context>
    <name>burin::DrawingTabs</name>
    <message>
        <source>Open drawings</source>
        <translation>已開啟的繪圖</translation>
    </message>
    <message>
        <source>New drawing (Ctrl+N)</source>
        <translation>新增繪圖（Ctrl+N）</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>關閉（Ctrl+W）</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
</context>
<context>
    <name>burin::DrawingView</name>
    <message>
        <source>“%1” has been moved or deleted. Save the drawing to keep it.</source>
        <translation>「%1」已被移動或刪除。請儲存繪圖以保留內容。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery, so save often: %1</source>
        <translation>無法備份尚未儲存的工作以供救回，請經常儲存：%1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>其他程式已變更「%1」。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>The file was not reloaded. %1</source>
        <translation>未重新載入檔案。%1</translation>
    </message>
    <message>
        <source>This drawing was recovered. Save it to keep it.</source>
        <translation>已救回此繪圖。請儲存以保留內容。</translation>
    </message>
    <message>
        <source>The drawing was not saved. Save As keeps both versions.</source>
        <translation>未儲存繪圖。使用「另存新檔」可保留兩個版本。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>Burin drawing (*.burin)</source>
        <translation>Burin 繪圖 (*.burin)</translation>
    </message>
    <message>
        <source>The drawing was not saved. “%1” is open in another tab: close that, or choose another name.</source>
        <translation>未儲存繪圖。「%1」已在另一個分頁中開啟：請關閉該分頁，或改用其他名稱。</translation>
    </message>
    <message>
        <source>Saving “%1”</source>
        <translation>儲存「%1」</translation>
    </message>
    <message>
        <source>The drawing was not saved. %1</source>
        <translation>未儲存繪圖。%1</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>已取消儲存。</translation>
    </message>
</context>
<context>
    <name>burin::Editor</name>
    <message>
        <source>That was not done, because it would give numbers that are too large to keep.</source>
        <translation>未執行此動作，因為產生的數值會太大而無法保存。</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it, or choose another layer, to draw.</source>
        <translation>「%1」已隱藏。若要繪製，請將它顯示或選擇其他圖層。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it, or choose another layer, to draw.</source>
        <translation>「%1」已鎖定。若要繪製，請解除鎖定或選擇其他圖層。</translation>
    </message>
</context>
<context>
    <name>burin::EntryGrid</name>
    <message>
        <source>Palette</source>
        <translation>調色盤</translation>
    </message>
</context>
<context>
    <name>burin::ExportDialog</name>
    <message>
        <source>1 frame</source>
        <translation>1 個影格</translation>
    </message>
    <message>
        <source>%1 frames, at %2 a second</source>
        <translation>%1 個影格，每秒 %2 個</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 個影格</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>A numbered PNG file for each frame</source>
        <translation>每個影格各存成一個編號的 PNG 檔案</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>外框</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>可編輯</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>時間長度（秒）</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒影格數</translation>
    </message>
    <message>
        <source>Still at</source>
        <translation>時間點</translation>
    </message>
    <message>
        <source>The time that the picture shows</source>
        <translation>圖片所呈現的時間點</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>繪圖</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選取項目</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>The layers to export</source>
        <translation>要匯出的圖層</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Page&apos;s</source>
        <translation>同頁面</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>底色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>邊長</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>寬度（像素）</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Pixels to a px</source>
        <translation>每 px 的像素數</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Pixels to an inch</source>
        <translation>每英寸的像素數</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消（Esc）</translation>
    </message>
    <message>
        <source>Choose a file and export to it (Enter)</source>
        <translation>選擇檔案並匯出（Enter）</translation>
    </message>
    <message>
        <source>Preparing the export</source>
        <translation>準備匯出</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>無法匯出：%1。</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
</context>
<context>
    <name>burin::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
</context>
<context>
    <name>burin::HistoryList</name>
    <message>
        <source>History</source>
        <translation>步驟記錄</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始狀態</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
</context>
<context>
    <name>burin::ImageDropper</name>
    <message>
        <source>The image without its key</source>
        <translation>未去背的影像</translation>
    </message>
    <message>
        <source>Click the colour to take away</source>
        <translation>按一下要去除的顏色</translation>
    </message>
</context>
<context>
    <name>burin::Inspector</name>
    <message>
        <source>Arrows</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Cap, join</source>
        <translation>端點/轉角</translation>
    </message>
    <message>
        <source>New objects</source>
        <translation>新物件</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>未選取任何物件</translation>
    </message>
    <message>
        <source>%L1 objects</source>
        <translation>%L1 個物件</translation>
    </message>
</context>
<context>
    <name>burin::InspectorSection</name>
    <message>
        <source>%1: fold or unfold</source>
        <translation>%1：收合或展開</translation>
    </message>
</context>
<context>
    <name>burin::LayerTree</name>
    <message>
        <source>Layers and objects</source>
        <translation>圖層和物件</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重新命名圖層</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
</context>
<context>
    <name>burin::LayersPanel</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>History</source>
        <translation>步驟記錄</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>調色盤</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>移除圖層</translation>
    </message>
    <message>
        <source>Delete the Selected Objects (Del)</source>
        <translation>刪除選取的物件（Del）</translation>
    </message>
</context>
<context>
    <name>burin::LightList</name>
    <message>
        <source>Add a light</source>
        <translation>新增光源</translation>
    </message>
    <message>
        <source>Lights: mixed. These are the backmost’s.</source>
        <translation>光源：不一致。此為最後方立體的光源。</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Light %1: colour</source>
        <translation>光源 %1：顏色</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>點光源</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Light %1: intensity</source>
        <translation>光源 %1：強度</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Light %1: to the right, in radii of the solid</source>
        <translation>光源 %1：向右的距離，以立體的半徑為單位</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Light %1: upwards, in radii of the solid</source>
        <translation>光源 %1：向上的距離，以立體的半徑為單位</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Light %1: towards you, in radii of the solid</source>
        <translation>光源 %1：朝向觀看者的距離，以立體的半徑為單位</translation>
    </message>
    <message>
        <source>Light %1: remove</source>
        <translation>光源 %1：移除</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>變更光源</translation>
    </message>
</context>
<context>
    <name>burin::ListPopup</name>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
</context>
<context>
    <name>burin::Loupe</name>
    <message>
        <source>Clear</source>
        <translation>透明</translation>
    </message>
</context>
<context>
    <name>burin::MainWindow</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The file was not opened. %1</source>
        <translation>未開啟檔案。%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>“%1” was not recovered. %2</source>
        <translation>未能救回「%1」。%2</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已救回）</translation>
    </message>
    <message>
        <source>%1[*] – Burin</source>
        <translation>%1[*] – Burin</translation>
    </message>
</context>
<context>
    <name>burin::Manual</name>
    <message>
        <source>Burin Manual</source>
        <translation>Burin 使用手冊</translation>
    </message>
    <message>
        <source>Search the manual (Ctrl+F)</source>
        <translation>搜尋使用手冊（Ctrl+F）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜尋使用手冊</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>The manual is not in %1.</source>
        <translation>在 %1 中找不到使用手冊。</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>沒有包含這些字詞的頁面。</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>上一頁（Alt+Left）</translation>
    </message>
</context>
<context>
    <name>burin::MotionSection</name>
    <message>
        <source>Motion</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>設定速度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Velocity: how far right it goes in a second</source>
        <translation>速度：每秒向右移動的距離</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Velocity: how far down it goes in a second</source>
        <translation>速度：每秒向下移動的距離</translation>
    </message>
    <message>
        <source>Off edges</source>
        <translation>僅邊緣</translation>
    </message>
    <message>
        <source>Objects too</source>
        <translation>含物件</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>Carried by its group</source>
        <translation>隨所屬群組運動</translation>
    </message>
    <message>
        <source>Change loop</source>
        <translation>變更循環</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循環</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>Loop: its duration in seconds</source>
        <translation>循環：時間長度（秒）</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Loop: frames a second</source>
        <translation>循環：每秒影格數</translation>
    </message>
    <message>
        <source>Play or stop (F5)</source>
        <translation>播放或停止（F5）</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Make seamless</source>
        <translation>設為無縫循環</translation>
    </message>
    <message>
        <source>Adjust velocities and spins so that the loop ends as it starts</source>
        <translation>調整速度和自轉，讓循環首尾相接</translation>
    </message>
</context>
<context>
    <name>burin::NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>burin::PageSection</name>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>頁面大小</translation>
    </message>
    <message>
        <source>Resize page</source>
        <translation>調整頁面大小</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>直向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>橫向</translation>
    </message>
    <message>
        <source>Turn page</source>
        <translation>變更頁面方向</translation>
    </message>
    <message>
        <source>Fit the page to the drawing</source>
        <translation>依繪圖調整頁面大小</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>頁面寬度</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Page height</source>
        <translation>頁面高度</translation>
    </message>
    <message>
        <source>Change page colour</source>
        <translation>變更頁面顏色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>變更單位</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>1 :</source>
        <translation>1 :</translation>
    </message>
    <message>
        <source>Scale: how many times larger the real thing is</source>
        <translation>比例：實物是圖面的幾倍大</translation>
    </message>
    <message>
        <source>Change scale</source>
        <translation>變更比例</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格線</translation>
    </message>
    <message>
        <source>Grid: spacing</source>
        <translation>格線：間距</translation>
    </message>
    <message>
        <source>Change grid</source>
        <translation>變更格線</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>主格線</translation>
    </message>
    <message>
        <source>Grid: lines from one stronger line to the next</source>
        <translation>格線：每隔幾條線為一條主格線</translation>
    </message>
</context>
<context>
    <name>burin::PaintPane</name>
    <message>
        <source>Hatches</source>
        <translation>剖面線</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>顏料</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Angle, clockwise</source>
        <translation>角度（順時針）</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Origin, across</source>
        <translation>原點的水平位置</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>原點 X</translation>
    </message>
    <message>
        <source>Origin, down</source>
        <translation>原點的垂直位置</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>burin::PaintPicker</name>
    <message>
        <source>%1: colour in hexadecimal, or by name</source>
        <translation>%1：顏色的十六進位值或名稱</translation>
    </message>
    <message>
        <source>%1: alpha</source>
        <translation>%1：Alpha</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：無</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>burin::PalettePanel</name>
    <message>
        <source>The entry&apos;s colour</source>
        <translation>色票的顏色</translation>
    </message>
    <message>
        <source>The entry&apos;s name (F2)</source>
        <translation>色票的名稱（F2）</translation>
    </message>
    <message>
        <source>Click to fill · Shift-click to stroke
Double-click to edit · Drag to move</source>
        <translation>按一下設為填色 · Shift+按一下設為筆畫
按兩下可編輯 · 拖曳可移動</translation>
    </message>
    <message>
        <source>More commands for the palette</source>
        <translation>更多調色盤指令</translation>
    </message>
    <message>
        <source>This drawing has no palette yet. Whatever you paint with an entry changes when you edit that entry.</source>
        <translation>此繪圖還沒有調色盤。以色票上色的物件，會在編輯該色票時跟著變色。</translation>
    </message>
    <message>
        <source>Start with a built-in palette</source>
        <translation>從內建調色盤開始</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>內建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Click to fill · Shift-click to stroke</source>
        <translation>按一下設為填色 · Shift+按一下設為筆畫</translation>
    </message>
</context>
<context>
    <name>burin::PenPolygonEditor</name>
    <message>
        <source>The pen&apos;s corners. Space takes the next, arrow keys move it, Delete removes it</source>
        <translation>筆尖的頂點。空白鍵選擇下一個，方向鍵移動，Delete 移除</translation>
    </message>
    <message>
        <source>Drag a corner. Click to add one; right-click to remove one.</source>
        <translation>拖曳頂點。按一下可新增，按一下右鍵可移除。</translation>
    </message>
</context>
<context>
    <name>burin::PixelInspector</name>
    <message>
        <source>Pixel inspector</source>
        <translation>像素檢視器</translation>
    </message>
    <message>
        <source>Point at a pixel of the page</source>
        <translation>請指向頁面上的像素</translation>
    </message>
    <message>
        <source>The page has too many pixels</source>
        <translation>頁面的像素太多</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
    </message>
    <message>
        <source>With fewer colours</source>
        <translation>減色後</translation>
    </message>
    <message>
        <source>All that lies behind</source>
        <translation>後方的所有內容</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
</context>
<context>
    <name>burin::PlacementFields</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Left edge of the selection</source>
        <translation>選取項目的左緣</translation>
    </message>
    <message>
        <source>Top edge of the selection</source>
        <translation>選取項目的上緣</translation>
    </message>
    <message>
        <source>Angle of the selection, clockwise</source>
        <translation>選取項目的角度（順時針）</translation>
    </message>
    <message>
        <source>Width of the selection, without its stroke</source>
        <translation>選取項目的寬度（不含筆畫）</translation>
    </message>
    <message>
        <source>Height of the selection, without its stroke</source>
        <translation>選取項目的高度（不含筆畫）</translation>
    </message>
    <message>
        <source>Keep the proportions</source>
        <translation>維持比例</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>%L1 points · %2</source>
        <translation>%L1 個節點 · %2</translation>
    </message>
    <message>
        <source>%L1 objects · %2</source>
        <translation>%L1 個物件 · %2</translation>
    </message>
</context>
<context>
    <name>burin::Player</name>
    <message>
        <source>Nothing moves yet. Drag an arrow from an object with the Motion tool (V).</source>
        <translation>還沒有物件在運動。請用「運動」工具（V）從物件拖曳出箭頭。</translation>
    </message>
    <message>
        <source>There is not enough memory to play the drawing.</source>
        <translation>記憶體不足，無法播放繪圖。</translation>
    </message>
</context>
<context>
    <name>burin::PointSection</name>
    <message>
        <source>Points</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>X of the chosen points</source>
        <translation>所選節點的 X</translation>
    </message>
    <message>
        <source>Y of the chosen points</source>
        <translation>所選節點的 Y</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移動節點</translation>
    </message>
    <message>
        <source>%L1 of %L2 chosen</source>
        <translation>已選 %L1 個，共 %L2 個</translation>
    </message>
</context>
<context>
    <name>burin::PreferencesDialog</name>
    <message>
        <source>How far an arrow key moves the selection</source>
        <translation>每按一次方向鍵，選取項目移動的距離</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系統</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Applies when Burin next starts.</source>
        <translation>下次啟動 Burin 時生效。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Pans</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zooms</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Offer examples and recent files</source>
        <translation>顯示範例和最近使用的檔案</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Unit of new drawings</source>
        <translation>新繪圖的單位</translation>
    </message>
    <message>
        <source>Arrow keys nudge by</source>
        <translation>方向鍵微移距離</translation>
    </message>
    <message>
        <source>The mouse wheel</source>
        <translation>滑鼠滾輪</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>啟動時</translation>
    </message>
</context>
<context>
    <name>burin::ReductionFields</name>
    <message>
        <source>Bits</source>
        <translation>位元</translation>
    </message>
    <message>
        <source>The colours of exported pictures and of the pixel preview</source>
        <translation>匯出圖片和像素預覽的顏色</translation>
    </message>
    <message>
        <source>How many colours, from 2 to 256</source>
        <translation>顏色數量，從 2 到 256</translation>
    </message>
    <message>
        <source>Bits of grey, from 1 to 8: 3 bits give 8 levels</source>
        <translation>灰階位元數，從 1 到 8：3 位元為 8 階</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>有序</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>擴散</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>不遞色</translation>
    </message>
    <message>
        <source>Ordered dithering</source>
        <translation>有序遞色</translation>
    </message>
    <message>
        <source>Dithering by error diffusion</source>
        <translation>誤差擴散遞色</translation>
    </message>
    <message>
        <source>Not possible: %1.</source>
        <translation>無法套用：%1。</translation>
    </message>
    <message>
        <source>Change export colours</source>
        <translation>變更匯出顏色</translation>
    </message>
</context>
<context>
    <name>burin::RepeatPanel</name>
    <message>
        <source>Repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Turn the copies</source>
        <translation>旋轉副本</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格狀</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>環狀</translation>
    </message>
    <message>
        <source>How many, with the original; in a grid, how many across</source>
        <translation>含原物件的數量；格狀時為橫向的數量</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>How many down</source>
        <translation>縱向的數量</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>總角度</translation>
    </message>
    <message>
        <source>The angle from the first to the last, clockwise</source>
        <translation>第一個到最後一個之間的角度（順時針）</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From one to the next, across</source>
        <translation>相鄰兩個之間的水平距離</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>From one to the next, down</source>
        <translation>相鄰兩個之間的垂直距離</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centre of the circle: X</source>
        <translation>圓心：X</translation>
    </message>
    <message>
        <source>Centre of the circle: Y</source>
        <translation>圓心：Y</translation>
    </message>
    <message>
        <source>Turn each copy with the circle</source>
        <translation>讓每個副本隨圓周旋轉</translation>
    </message>
    <message>
        <source>One repeat makes at most %L1 objects, counting those in groups.</source>
        <translation>一次重複最多可產生 %L1 個物件（含群組內的物件）。</translation>
    </message>
</context>
<context>
    <name>burin::Ruler</name>
    <message>
        <source>Ruler: drag a guide out of it</source>
        <translation>尺規：可從這裡拖曳出參考線</translation>
    </message>
</context>
<context>
    <name>burin::ShapeSection</name>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>&lt;&gt; stands for the measure</source>
        <translation>&lt;&gt; 代表測量值</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
</context>
<context>
    <name>burin::SidePanel</name>
    <message>
        <source>Drag to share the height</source>
        <translation>拖曳以分配高度</translation>
    </message>
</context>
<context>
    <name>burin::SolidSection</name>
    <message>
        <source>Solid</source>
        <translation>立體</translation>
    </message>
    <message>
        <source>Surface and lights</source>
        <translation>表面與光源</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>擠出</translation>
    </message>
    <message>
        <source>Give the selection a depth</source>
        <translation>為選取項目加上深度</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>迴轉</translation>
    </message>
    <message>
        <source>Revolve the selection about its left side</source>
        <translation>以左側為軸迴轉選取項目</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Change solid</source>
        <translation>變更立體</translation>
    </message>
</context>
<context>
    <name>burin::StartScreen</name>
    <message>
        <source>Show this at the start</source>
        <translation>啟動時顯示此畫面</translation>
    </message>
    <message>
        <source>Or pick a tool and draw</source>
        <translation>或直接選個工具開始繪製</translation>
    </message>
    <message>
        <source>Open a .burin or SVG file</source>
        <translation>開啟 .burin 或 SVG 檔案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>關閉（Esc）</translation>
    </message>
    <message>
        <source>Welcome to Burin</source>
        <translation>歡迎使用 Burin</translation>
    </message>
    <message>
        <source>Blank page</source>
        <translation>空白頁面</translation>
    </message>
    <message>
        <source>Start with a blank page</source>
        <translation>從空白頁面開始</translation>
    </message>
    <message>
        <source>Open a copy of the example “%1”</source>
        <translation>開啟範例「%1」的副本</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使用的檔案</translation>
    </message>
</context>
<context>
    <name>burin::StopBar</name>
    <message>
        <source>Mixed: click to make them alike</source>
        <translation>不一致：按一下可統一</translation>
    </message>
</context>
<context>
    <name>burin::TextField</name>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
</context>
<context>
    <name>burin::TextPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Letter gap</source>
        <translation>字元間距</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Word gap</source>
        <translation>單字間距</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>基線</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>換行寬度</translation>
    </message>
    <message>
        <source>Offset along the path</source>
        <translation>沿路徑偏移</translation>
    </message>
</context>
<context>
    <name>burin::TransformPanel</name>
    <message>
        <source>Transform</source>
        <translation>變形</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>向右移動的距離</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>向下移動的距離</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Scale the width</source>
        <translation>縮放寬度</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Scale the height</source>
        <translation>縮放高度</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>Rotate clockwise by</source>
        <translation>順時針旋轉的角度</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Slide the bottom to the right</source>
        <translation>將底邊向右推移</translation>
    </message>
    <message>
        <source>Slide the right side down</source>
        <translation>將右側向下推移</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centre of the transform: X</source>
        <translation>變形的中心：X</translation>
    </message>
    <message>
        <source>Centre of the transform: Y</source>
        <translation>變形的中心：Y</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再一次</translation>
    </message>
    <message>
        <source>Keep this edit, and make it once more</source>
        <translation>保留這次編輯，並再執行一次</translation>
    </message>
</context>
<context>
    <name>burin::TreeView</name>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 層級</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隱藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已鎖定</translation>
    </message>
    <message>
        <source>Hide (Ctrl+H)</source>
        <translation>隱藏（Ctrl+H）</translation>
    </message>
    <message>
        <source>Show (Ctrl+H)</source>
        <translation>顯示（Ctrl+H）</translation>
    </message>
    <message>
        <source>Unlock (Ctrl+L)</source>
        <translation>解除鎖定（Ctrl+L）</translation>
    </message>
    <message>
        <source>Lock (Ctrl+L)</source>
        <translation>鎖定（Ctrl+L）</translation>
    </message>
</context>
</TS>
