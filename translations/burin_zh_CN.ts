<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Alignment</name>
    <message>
        <source>Align Left Edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Centres Across</source>
        <translation>水平居中对齐</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>顶对齐</translation>
    </message>
    <message>
        <source>Align Centres Down</source>
        <translation>垂直居中对齐</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>底对齐</translation>
    </message>
    <message>
        <source>Distribute Gaps Across</source>
        <translation>水平等距分布</translation>
    </message>
    <message>
        <source>Distribute Gaps Down</source>
        <translation>垂直等距分布</translation>
    </message>
    <message>
        <source>Distribute Centres Across</source>
        <translation>水平居中分布</translation>
    </message>
    <message>
        <source>Distribute Centres Down</source>
        <translation>垂直居中分布</translation>
    </message>
</context>
<context>
    <name>AngleTool</name>
    <message>
        <source>Click within the angle that you mean, where its arc goes · Esc cancels</source>
        <translation>在要标注的角内单击，放置弧线 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the second line · Esc cancels</source>
        <translation>单击第二条直线 · Esc 取消</translation>
    </message>
    <message>
        <source>Click two lines or an arc; or the vertex, and then a point on each arm</source>
        <translation>单击两条直线或一段圆弧；也可先单击顶点，再在两边上各单击一点</translation>
    </message>
    <message>
        <source>Click a point on the first arm · Esc cancels</source>
        <translation>单击第一条边上的一点 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a point on the second arm · Esc cancels</source>
        <translation>单击第二条边上的一点 · Esc 取消</translation>
    </message>
</context>
<context>
    <name>Antialiasing</name>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Supersample</source>
        <translation>超采样</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>锥形</translation>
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
        <translation>无（像素模式）</translation>
    </message>
</context>
<context>
    <name>ArcTool</name>
    <message>
        <source>Draw arc</source>
        <translation>绘制圆弧</translation>
    </message>
    <message>
        <source>Drag from one end of the arc to the other, or click each end</source>
        <translation>从圆弧的一端拖到另一端，或依次单击两端</translation>
    </message>
    <message>
        <source>Place the other end · Shift keeps to steps of 15° · Alt draws from the middle · Esc cancels</source>
        <translation>指定另一端 · Shift 以 15° 步进 · Alt 从中点绘制 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a point on the arc · Shift keeps its angle to steps of 45° · Esc cancels</source>
        <translation>单击圆弧上的一点 · Shift 使圆心角以 45° 步进 · Esc 取消</translation>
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
        <translation>%1：大小，可输入线宽的倍数（6x）或长度（3mm）</translation>
    </message>
    <message>
        <source>%1: size follows the width</source>
        <translation>%1：大小随线宽变化</translation>
    </message>
    <message>
        <source>Swap the arrowheads</source>
        <translation>互换两端箭头</translation>
    </message>
</context>
<context>
    <name>ArrowTool</name>
    <message>
        <source>Draw arrow</source>
        <translation>绘制箭头</translation>
    </message>
    <message>
        <source>Drag from an arrow&apos;s tail to its head, or click each</source>
        <translation>从箭尾拖到箭头，或依次单击两端</translation>
    </message>
</context>
<context>
    <name>Arrowhead</name>
    <message>
        <source>No arrowhead</source>
        <translation>无箭头</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开口</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>燕尾</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半边</translation>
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
        <translation>圆点</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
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
        <translation>涂色</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>线宽</translation>
    </message>
    <message>
        <source>Hairline</source>
        <translation>极细线</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>线型</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>笔尖</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Miter limit</source>
        <translation>尖角限制</translation>
    </message>
    <message>
        <source>Start arrow</source>
        <translation>起点箭头</translation>
    </message>
    <message>
        <source>End arrow</source>
        <translation>终点箭头</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Over stroke</source>
        <translation>盖住描边</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>字重</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>上下标</translation>
    </message>
    <message>
        <source>Width scale</source>
        <translation>字宽</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>字距</translation>
    </message>
    <message>
        <source>Word spacing</source>
        <translation>词距</translation>
    </message>
    <message>
        <source>Baseline shift</source>
        <translation>基线偏移</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字偶距调整</translation>
    </message>
    <message>
        <source>Small capitals</source>
        <translation>小型大写字母</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐方式</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>定位点</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Wrapping width</source>
        <translation>换行宽度</translation>
    </message>
    <message>
        <source>Vertical writing</source>
        <translation>竖排</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Offset along the path</source>
        <translation>沿路径偏移</translation>
    </message>
    <message>
        <source>Other side of the path</source>
        <translation>路径另一侧</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Source ×</source>
        <translation>源 ×</translation>
    </message>
    <message>
        <source>Dest. ×</source>
        <translation>目标 ×</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Crisp edges</source>
        <translation>锐利边缘</translation>
    </message>
    <message>
        <source>Butt cap</source>
        <translation>平头端点</translation>
    </message>
    <message>
        <source>Round cap</source>
        <translation>圆头端点</translation>
    </message>
    <message>
        <source>Square cap</source>
        <translation>方头端点</translation>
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
        <translation>尖角连接</translation>
    </message>
    <message>
        <source>Round join</source>
        <translation>圆角连接</translation>
    </message>
    <message>
        <source>Bevel join</source>
        <translation>斜角连接</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内侧</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外侧</translation>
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
        <translation>抗锯齿：%1，线性光</translation>
    </message>
    <message>
        <source>Antialiasing: %1</source>
        <translation>抗锯齿：%1</translation>
    </message>
    <message>
        <source>%1: click to fill, Shift-click to stroke</source>
        <translation>%1：单击填充，Shift+单击描边</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How edges are smoothed</source>
        <translation>边缘的平滑方式</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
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
        <translation>源颜色</translation>
    </message>
    <message>
        <source>1 − source colour</source>
        <translation>1 − 源颜色</translation>
    </message>
    <message>
        <source>Source alpha</source>
        <translation>源 Alpha</translation>
    </message>
    <message>
        <source>1 − source alpha</source>
        <translation>1 − 源 Alpha</translation>
    </message>
    <message>
        <source>Destination colour</source>
        <translation>目标颜色</translation>
    </message>
    <message>
        <source>1 − destination colour</source>
        <translation>1 − 目标颜色</translation>
    </message>
    <message>
        <source>Destination alpha</source>
        <translation>目标 Alpha</translation>
    </message>
    <message>
        <source>1 − destination alpha</source>
        <translation>1 − 目标 Alpha</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>颜色减淡</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>颜色加深</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>强光</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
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
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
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
        <translation>按因子</translation>
    </message>
</context>
<context>
    <name>BoxHandles</name>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>斜切</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Drag to scale · Shift keeps the proportions · Alt works from the centre</source>
        <translation>拖动以缩放 · Shift 保持比例 · Alt 以中心为基准</translation>
    </message>
    <message>
        <source>Drag to skew · Shift takes steps of 15° · Alt works from the centre</source>
        <translation>拖动以斜切 · Shift 以 15° 步进 · Alt 以中心为基准</translation>
    </message>
    <message>
        <source>Drag to move the centre of turns, flips and circles of copies</source>
        <translation>拖动以移动旋转、翻转和环形阵列的中心</translation>
    </message>
    <message>
        <source>Drag to rotate · Shift takes steps of 15°</source>
        <translation>拖动以旋转 · Shift 以 15° 步进</translation>
    </message>
    <message>
        <source>Drag to rotate · Shift takes steps of 15° · Click to switch between scaling and skewing</source>
        <translation>拖动以旋转 · Shift 以 15° 步进 · 单击可在缩放与斜切之间切换</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>This region is open. Close it, or let the bucket close wider gaps.</source>
        <translation>此区域未闭合。请将其闭合，或调大油漆桶的“封闭间隙”。</translation>
    </message>
    <message>
        <source>This region is too thin to fill.</source>
        <translation>此区域太窄，无法填充。</translation>
    </message>
    <message>
        <source>There are no pixels here. Click on the page or on an image.</source>
        <translation>此处没有像素。请单击页面或图像。</translation>
    </message>
    <message>
        <source>This pixel has the boundary’s colour. Click within the boundary.</source>
        <translation>此像素与边界同色。请在边界内单击。</translation>
    </message>
    <message>
        <source>The outline of these pixels is past the limit of %1 corners.</source>
        <translation>这些像素的轮廓超出了 %1 个顶点的上限。</translation>
    </message>
</context>
<context>
    <name>BucketTool</name>
    <message>
        <source>Fill region</source>
        <translation>填充区域</translation>
    </message>
    <message>
        <source>Nothing changed: this region has that fill already, or lies under a stroke.</source>
        <translation>没有变化：此区域已是该填充，或被描边遮盖。</translation>
    </message>
    <message>
        <source>Click a region to fill it · Click it again to change its colour</source>
        <translation>单击区域进行填充 · 再次单击可更改其颜色</translation>
    </message>
</context>
<context>
    <name>CenterArcTool</name>
    <message>
        <source>Draw arc</source>
        <translation>绘制圆弧</translation>
    </message>
    <message>
        <source>Click the arc&apos;s centre</source>
        <translation>单击指定圆心</translation>
    </message>
    <message>
        <source>Place a corner of the ellipse&apos;s box · Esc cancels</source>
        <translation>指定椭圆外框的一角 · Esc 取消</translation>
    </message>
    <message>
        <source>Place the arc&apos;s start · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>指定圆弧起点 · Shift 以 15° 步进 · Esc 取消</translation>
    </message>
    <message>
        <source>Go round either way, and click the arc&apos;s end · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>沿任一方向绕行，单击指定圆弧终点 · Shift 以 15° 步进 · Esc 取消</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>圆心角 %1</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Draw circle</source>
        <translation>绘制圆</translation>
    </message>
    <message>
        <source>Drag from a circle&apos;s centre to its edge, or click each</source>
        <translation>从圆心拖到圆周，或依次单击这两点</translation>
    </message>
    <message>
        <source>Alt draws across its diameter</source>
        <translation>Alt 按直径绘制</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>There is nothing to paste. Copy an object first.</source>
        <translation>没有可粘贴的内容。请先复制对象。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>未能粘贴。%1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>未能复制。%1</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>Clipping</name>
    <message>
        <source>Select objects together with a shape or a text that lies in front of them. A line, a solid or a group cannot clip.</source>
        <translation>请同时选择对象及其上方的一个形状或文本。直线、实体和组不能用作裁剪形状。</translation>
    </message>
    <message>
        <source>Clip to shape</source>
        <translation>按形状裁剪</translation>
    </message>
    <message>
        <source>Nothing here is clipped or masked.</source>
        <translation>此处没有带裁剪或蒙版的对象。</translation>
    </message>
    <message>
        <source>Release clip or mask</source>
        <translation>释放裁剪或蒙版</translation>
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
        <translation>灰度</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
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
        <translation>饱和度</translation>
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
        <translation>青色</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>品红</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>灰阶</translation>
    </message>
    <message>
        <source>Grey level, from black at 0 to white at 255</source>
        <translation>灰阶，0 为黑，255 为白</translation>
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
        <translation>调色板</translation>
    </message>
    <message>
        <source>Best colours</source>
        <translation>最佳颜色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>无抖动</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>有序</translation>
    </message>
    <message>
        <source>Error diffusion</source>
        <translation>误差扩散</translation>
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
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>%1 uses this image, so it will not be overwritten</source>
        <translation>%1 用到了此图像，因此不会将其覆盖</translation>
    </message>
    <message>
        <source>this is already the output of %1</source>
        <translation>此文件已是 %1 的输出</translation>
    </message>
    <message>
        <source>full colour is not dithered; give --colors too</source>
        <translation>全彩不进行抖动；请同时指定 --colors</translation>
    </message>
    <message>
        <source>nothing moves in what is exported</source>
        <translation>导出的内容中没有运动的对象</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1：警告：%2</translation>
    </message>
    <message>
        <source>Write a file for each input into DIR.</source>
        <translation>在 DIR 中为每个输入各写入一个文件。</translation>
    </message>
    <message>
        <source>The format to write, where no extension names it.</source>
        <translation>没有扩展名指明格式时，要写入的格式。</translation>
    </message>
    <message>
        <source>Make the picture N pixels wide.</source>
        <translation>将图片宽度设为 N 像素。</translation>
    </message>
    <message>
        <source>Make the picture N pixels high.</source>
        <translation>将图片高度设为 N 像素。</translation>
    </message>
    <message>
        <source>Make the picture&apos;s longer side N pixels.</source>
        <translation>将图片长边设为 N 像素。</translation>
    </message>
    <message>
        <source>Draw F pixels to a px. Default: 1.</source>
        <translation>每 px 绘制 F 个像素。默认：1。</translation>
    </message>
    <message>
        <source>Draw N pixels to an inch. Default: 96.</source>
        <translation>每英寸绘制 N 个像素。默认：96。</translation>
    </message>
    <message>
        <source>Export the page (default) or the drawing.</source>
        <translation>导出页面（page，默认）或图稿（drawing）。</translation>
    </message>
    <message>
        <source>Export only this layer. May be repeated.</source>
        <translation>仅导出此图层。可多次指定。</translation>
    </message>
    <message>
        <source>A CSS colour. Default: the page&apos;s own.</source>
        <translation>CSS 颜色。默认：页面自身的颜色。</translation>
    </message>
    <message>
        <source>Antialiasing, one of: %1. For a grid of 2 to 8, supersample:N.</source>
        <translation>抗锯齿方式，可选：%1。用 supersample:N 指定 2 到 8 的网格。</translation>
    </message>
    <message>
        <source>Blend in linear light.</source>
        <translation>在线性光下混合。</translation>
    </message>
    <message>
        <source>Blend sRGB values.</source>
        <translation>按 sRGB 值混合。</translation>
    </message>
    <message>
        <source>Use the drawing&apos;s palette, the best N colours (2 to 256), gray:BITS (1 to 8), or full colour.</source>
        <translation>使用图稿的调色板（palette）、N 种最佳颜色（2 到 256）、gray:BITS（1 到 8）或全彩（full）。</translation>
    </message>
    <message>
        <source>Dither reduced colours: ordered, diffusion or none.</source>
        <translation>减色时的抖动方式：ordered、diffusion 或 none。</translation>
    </message>
    <message>
        <source>Export a still, S seconds into the motion.</source>
        <translation>导出运动到第 S 秒时的静帧。</translation>
    </message>
    <message>
        <source>Animate for S seconds. Default: the drawing&apos;s own.</source>
        <translation>动画时长为 S 秒。默认：图稿自身的设置。</translation>
    </message>
    <message>
        <source>Animate at N frames a second. Default: the drawing&apos;s own.</source>
        <translation>动画每秒 N 帧。默认：图稿自身的设置。</translation>
    </message>
    <message>
        <source>Write each frame as a PNG: for out.png, out-0000.png and so on.</source>
        <translation>每帧写入一个 PNG：如 out.png 会写成 out-0000.png 等。</translation>
    </message>
    <message>
        <source>Write an SVG&apos;s text as outlines (default) or live.</source>
        <translation>将 SVG 的文本写为轮廓（outlines，默认）或可编辑文本（live）。</translation>
    </message>
    <message>
        <source>Use only the fonts in DIR.</source>
        <translation>仅使用 DIR 中的字体。</translation>
    </message>
    <message>
        <source>Draw on N threads. Default: one for each core.</source>
        <translation>用 N 个线程绘制。默认：每个核心一个。</translation>
    </message>
    <message>
        <source>--%1 applies only to pictures</source>
        <translation>--%1 仅适用于图片</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2, which has no pixels</source>
        <translation>--%1 不适用于 %2，该格式没有像素</translation>
    </message>
    <message>
        <source>--text applies only to SVG</source>
        <translation>--text 仅适用于 SVG</translation>
    </message>
    <message>
        <source>numbered frames can only be PNG</source>
        <translation>序列帧只能是 PNG</translation>
    </message>
    <message>
        <source>--time gives one picture, not numbered frames</source>
        <translation>--time 只生成一张图片，不能生成序列帧</translation>
    </message>
    <message>
        <source>--%1 does not apply to a still; animate with GIF, APNG or --frames</source>
        <translation>--%1 不适用于静帧；请用 GIF、APNG 或 --frames 生成动画</translation>
    </message>
    <message>
        <source>--%1 is given more than once</source>
        <translation>--%1 被多次指定</translation>
    </message>
    <message>
        <source>--%1 needs a value</source>
        <translation>--%1 需要一个值</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 的值应为 %2 之一，不能是“%3”</translation>
    </message>
    <message>
        <source>--%1 takes a whole number above zero, not “%2”</source>
        <translation>--%1 的值应为正整数，不能是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes a number above zero, such as 1.5, not “%2”</source>
        <translation>--%1 的值应为正数（如 1.5），不能是“%2”</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, such as 1.5, not “%4”</source>
        <translation>--%1 的值应为 %2 到 %3 之间的数（如 1.5），不能是“%4”</translation>
    </message>
    <message>
        <source>give only one of --width, --height, --fit, --scale and --dpi</source>
        <translation>--width、--height、--fit、--scale 和 --dpi 只能指定一个</translation>
    </message>
    <message>
        <source>--background takes a colour, such as white or #ff8800, not “%1”</source>
        <translation>--background 的值应为颜色（如 white 或 #ff8800），不能是“%1”</translation>
    </message>
    <message>
        <source>--aa takes supersample:2 to supersample:8, not “%1”</source>
        <translation>--aa 的值应为 supersample:2 到 supersample:8，不能是“%1”</translation>
    </message>
    <message>
        <source>give only one of --linear and --no-linear</source>
        <translation>--linear 和 --no-linear 只能指定一个</translation>
    </message>
    <message>
        <source>--colors takes palette, a number from 2 to 256, gray:1 to gray:8, or full, not “%1”</source>
        <translation>--colors 的值应为 palette、2 到 256 之间的数、gray:1 到 gray:8 或 full，不能是“%1”</translation>
    </message>
    <message>
        <source>--format and the extension of %1 name different formats</source>
        <translation>--format 与 %1 的扩展名所指的格式不同</translation>
    </message>
    <message>
        <source>%1 and %2 would both be written to %3</source>
        <translation>%1 和 %2 都会写入 %3</translation>
    </message>
    <message>
        <source>name a file to export</source>
        <translation>请指定要导出的文件</translation>
    </message>
    <message>
        <source>give either one input and -o, or --output-dir and --format</source>
        <translation>请指定一个输入和 -o，或者指定 --output-dir 和 --format</translation>
    </message>
    <message>
        <source>Write FILE, in the format that its extension names: %1.</source>
        <translation>写入 FILE，格式由其扩展名决定：%1。</translation>
    </message>
    <message>
        <source>Try “burin --help”.</source>
        <translation>请运行“burin --help”查看帮助。</translation>
    </message>
    <message>
        <source>Usage: burin [FILE...]
       burin export INPUT -o OUTPUT [options]
       burin export INPUT... --output-dir DIR --format EXT [options]
       burin --help | --version

Opens .burin, SVG and OBJ files in the editor, or exports them without a display.
</source>
        <translation>用法：burin [FILE...]
      burin export INPUT -o OUTPUT [选项]
      burin export INPUT... --output-dir DIR --format EXT [选项]
      burin --help | --version

在编辑器中打开 .burin、SVG 和 OBJ 文件，或在无图形界面的情况下将其导出。
</translation>
    </message>
    <message>
        <source>this is also an input, and will not be overwritten</source>
        <translation>此文件也是输入，不会被覆盖</translation>
    </message>
    <message>
        <source>name a file after -o: nothing is exported to standard output</source>
        <translation>请在 -o 后指定文件：不能导出到标准输出</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Add guides</source>
        <translation>添加参考线</translation>
    </message>
    <message>
        <source>Remove guides</source>
        <translation>删除参考线</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Paste style</source>
        <translation>粘贴样式</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Groups would lie more than %1 deep within each other, which cannot be saved.</source>
        <translation>组的嵌套将超过 %1 层，无法保存。</translation>
    </message>
    <message>
        <source>The drawing is larger than a page can be.</source>
        <translation>图稿超出了页面的最大尺寸。</translation>
    </message>
    <message>
        <source>There is nothing to fit the page to.</source>
        <translation>没有可供页面适应的内容。</translation>
    </message>
    <message>
        <source>Resize page</source>
        <translation>页面适应内容</translation>
    </message>
    <message>
        <source>Change style: %1</source>
        <translation>更改样式：%1</translation>
    </message>
    <message>
        <source>Change fill</source>
        <translation>更改填充</translation>
    </message>
    <message>
        <source>Change stroke</source>
        <translation>更改描边</translation>
    </message>
    <message>
        <source>Put on path</source>
        <translation>沿路径排列</translation>
    </message>
    <message>
        <source>Take off path</source>
        <translation>脱离路径</translation>
    </message>
    <message>
        <source>Convert to outlines</source>
        <translation>转换为轮廓</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>CornersPane</name>
    <message>
        <source>Move each colour on to the next corner</source>
        <translation>将各颜色移到下一个顶点</translation>
    </message>
    <message>
        <source>Corner %L1</source>
        <translation>顶点 %L1</translation>
    </message>
</context>
<context>
    <name>Dash</name>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>长虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Dash-dot</source>
        <translation>点划线</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心线</translation>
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
        <translation>位掩码</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Lengths of dashes and gaps, such as 8 4 or 3mm 1mm; or a bit mask</source>
        <translation>线段和间隔的长度，如 8 4 或 3mm 1mm；也可输入位掩码</translation>
    </message>
    <message>
        <source>Bit mask, such as 1111000. A bit is as long as the stroke is wide</source>
        <translation>位掩码，如 1111000。每一位的长度等于线宽</translation>
    </message>
    <message>
        <source>How far into the pattern the stroke starts</source>
        <translation>描边从线型的何处开始</translation>
    </message>
    <message>
        <source>Fit dashes to ends and corners</source>
        <translation>使虚线适应端点和拐角</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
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
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Drawings (%1)</source>
        <translation>图稿 (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Drawings and images (%1 %2)</source>
        <translation>图稿和图像 (%1 %2)</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>如果不保存，更改将丢失。</translation>
    </message>
    <message>
        <source>Reload “%1” in the place of your unsaved changes?</source>
        <translation>要重新加载“%1”并放弃未保存的更改吗？</translation>
    </message>
    <message>
        <source>Undo brings them back, until the drawing is closed.</source>
        <translation>关闭图稿之前，可通过撤销找回这些更改。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace its version?</source>
        <translation>“%1”已被其他程序更改。要替换该版本吗？</translation>
    </message>
    <message>
        <source>Its changes will be lost if you do.</source>
        <translation>替换后，该程序所做的更改将丢失。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
    <message>
        <source>Burin ended before this work was saved:

%1</source>
        <translation>Burin 退出时，以下内容尚未保存：

%1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
    <message>
        <source>Discard the unsaved work?</source>
        <translation>要丢弃未保存的内容吗？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>%1 failed: there is not enough memory.</source>
        <translation>%1失败：内存不足。</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>不保存(&amp;N)</translation>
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
        <translation>单击放置标注文字 · Shift 以 15° 步进 · Esc 取消</translation>
    </message>
    <message>
        <source>Pull it out square, upright or sideways, and click · Shift keeps it aligned · Esc cancels</source>
        <translation>沿法线、上下或左右拉出后单击 · Shift 保持对齐标注 · Esc 取消</translation>
    </message>
    <message>
        <source>Click a line, a circle or an arc, or drag or click between two points</source>
        <translation>单击直线、圆或圆弧，或通过拖动、单击指定两点</translation>
    </message>
    <message>
        <source>Click the second point · Esc cancels</source>
        <translation>单击第二点 · Esc 取消</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Layer %1</source>
        <translation>图层 %1</translation>
    </message>
</context>
<context>
    <name>DragTool</name>
    <message>
        <source>Place the second point · %1 · Esc cancels</source>
        <translation>指定第二点 · %1 · Esc 取消</translation>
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
        <translation>绘制椭圆</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse, or click two corners of its box</source>
        <translation>拖动以绘制椭圆，或单击其外框的两个对角</translation>
    </message>
    <message>
        <source>Shift makes a circle · Alt draws from the centre</source>
        <translation>Shift 绘制正圆 · Alt 从中心绘制</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Geometry figure</source>
        <translation>几何图形</translation>
    </message>
    <message>
        <source>Machine part</source>
        <translation>机械零件</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>海报</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>实体</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 frames are past the limit of %2; lower the duration or the rate</source>
        <translation>共 %1 帧，超出了 %2 帧的上限；请缩短时长或降低帧率</translation>
    </message>
    <message>
        <source>the page would be past the limit of %1 px a side</source>
        <translation>页面将超出每边 %1 px 的上限</translation>
    </message>
    <message>
        <source>cannot make a %1 picture: %2</source>
        <translation>无法生成 %1 图片：%2</translation>
    </message>
    <message>
        <source>the name must end in one of: %1</source>
        <translation>文件名必须以下列之一结尾：%1</translation>
    </message>
    <message>
        <source>the drawing has no layer named “%1”</source>
        <translation>图稿中没有名为“%1”的图层</translation>
    </message>
    <message>
        <source>older frames from %1 on are still there</source>
        <translation>从 %1 起的旧帧仍然存在</translation>
    </message>
    <message>
        <source>there is nothing in the area to export</source>
        <translation>该范围内没有可导出的内容</translation>
    </message>
    <message>
        <source>the picture&apos;s size must be greater than zero</source>
        <translation>图片尺寸必须大于零</translation>
    </message>
    <message>
        <source>a %1 picture has a limit of %2 pixels a side</source>
        <translation>%1 图片每边最多 %2 像素</translation>
    </message>
    <message>
        <source>the page cannot be written: %1</source>
        <translation>无法写入页面：%1</translation>
    </message>
    <message>
        <source>a page&apos;s sides must be greater than zero and at most %1 px</source>
        <translation>页面边长必须大于零且不超过 %1 px</translation>
    </message>
    <message>
        <source>an object is too large, or too far from the page, to be written as SVG</source>
        <translation>有对象过大或离页面过远，无法写入 SVG</translation>
    </message>
    <message>
        <source>the drawing&apos;s palette is empty</source>
        <translation>图稿的调色板为空</translation>
    </message>
    <message>
        <source>the palette has %1 entries, and an indexed picture holds at most %2</source>
        <translation>调色板有 %1 个色样，而索引图片最多容纳 %2 个</translation>
    </message>
    <message>
        <source>the palette&apos;s %1 entries leave no room for a transparent one; remove an entry or give the page a colour</source>
        <translation>调色板已有 %1 个色样，无法再容纳透明色；请删除一个色样或为页面设置颜色</translation>
    </message>
    <message>
        <source>the preparation was cancelled</source>
        <translation>准备过程已取消</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>-exported</source>
        <translation>-导出</translation>
    </message>
    <message>
        <source>The drawing was not exported. It was opened from “%1”, so choose another name.</source>
        <translation>未能导出图稿。该图稿是从“%1”打开的，请另选文件名。</translation>
    </message>
    <message>
        <source>Exporting “%1”</source>
        <translation>导出“%1”</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>已取消导出。</translation>
    </message>
    <message>
        <source>The drawing was not exported. %1</source>
        <translation>未能导出图稿。%1</translation>
    </message>
    <message>
        <source>Exported the frames %1 to %2</source>
        <translation>已导出 %1 至 %2 的各帧</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>The frames were exported, but %1.</source>
        <translation>序列帧已导出，但%1。</translation>
    </message>
    <message>
        <source>Any other file with the name of a frame is replaced too.</source>
        <translation>与各帧同名的其他文件也会被替换。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Change export settings</source>
        <translation>更改导出设置</translation>
    </message>
    <message>
        <source>Printing “%1”</source>
        <translation>打印“%1”</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>已取消打印。</translation>
    </message>
    <message>
        <source>The drawing was not printed. %1</source>
        <translation>未能打印图稿。%1</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>已发送到 %1</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>Click a colour to fill new objects with it · Shift-click to stroke them</source>
        <translation>单击取色，用于新对象的填充 · Shift+单击用于描边</translation>
    </message>
    <message>
        <source>Click a colour to fill the selection with it · Shift-click to stroke it</source>
        <translation>单击取色，用于所选对象的填充 · Shift+单击用于描边</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>the compressed data is damaged or cut short</source>
        <translation>压缩数据已损坏或不完整</translation>
    </message>
    <message>
        <source>the file inflates to more than the limit of %1 MiB</source>
        <translation>文件解压后超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Burin opens only files whose names end in .burin, .svg, .svgz or .obj</source>
        <translation>Burin 只能打开扩展名为 .burin、.svg、.svgz 或 .obj 的文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>there were further faults of the same kind</source>
        <translation>还有其他同类错误</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1”不是下列值之一：%2</translation>
    </message>
    <message>
        <source>this is not a Burin drawing</source>
        <translation>这不是 Burin 图稿</translation>
    </message>
    <message>
        <source>expected a version number</source>
        <translation>应为版本号</translation>
    </message>
    <message>
        <source>the file is of format version %1, and needs a newer Burin: this one reads up to version %2</source>
        <translation>文件的格式版本为 %1，需要更新的 Burin：当前程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>a palette entry needs a colour of the form #rrggbb or #rrggbbaa</source>
        <translation>色样需要 #rrggbb 或 #rrggbbaa 形式的颜色</translation>
    </message>
    <message>
        <source>this stands for a palette entry, but the drawing has no “palette”</source>
        <translation>此处引用了色样，但图稿中没有“palette”</translation>
    </message>
    <message>
        <source>expected the index of a palette entry, from 0 to %1</source>
        <translation>应为色样的索引，范围为 0 到 %1</translation>
    </message>
    <message>
        <source>the palette has no entry named “%1”</source>
        <translation>调色板中没有名为“%1”的色样</translation>
    </message>
    <message>
        <source>several palette entries are named “%1”: give the index of one</source>
        <translation>有多个色样名为“%1”：请指定其中一个的索引</translation>
    </message>
    <message>
        <source>expected an image file in base64</source>
        <translation>应为 base64 编码的图像文件</translation>
    </message>
    <message>
        <source>expected the index of an earlier entry of “%1”</source>
        <translation>应为“%1”中前面某一项的索引</translation>
    </message>
    <message>
        <source>expected a row of # and . as long as the first</source>
        <translation>应为由 # 和 . 组成且与首行等长的一行</translation>
    </message>
    <message>
        <source>expected a number of at least %1</source>
        <translation>应为不小于 %1 的数</translation>
    </message>
    <message>
        <source>expected a number of at most %1</source>
        <translation>应为不大于 %1 的数</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb or #rrggbbaa</source>
        <translation>“%1”不是 #rrggbb 或 #rrggbbaa 形式的颜色</translation>
    </message>
    <message>
        <source>the path data is wrong from character %1</source>
        <translation>路径数据从第 %1 个字符起有误</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>应为包含 %1 个数的列表</translation>
    </message>
    <message>
        <source>expected left, top, right and bottom, in that order</source>
        <translation>应依次为左、上、右、下</translation>
    </message>
    <message>
        <source>the drawing cannot be saved, because a value of “%1” is out of range</source>
        <translation>“%1”的值超出范围，无法保存图稿</translation>
    </message>
    <message>
        <source>the drawing cannot be saved: %1</source>
        <translation>无法保存图稿：%1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file</source>
        <translation>这是文件夹、管道或设备，不是文件</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件大小超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>this is not a GIMP palette, which begins with “GIMP Palette”</source>
        <translation>这不是 GIMP 调色板，其开头应为“GIMP Palette”</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>调色板中没有颜色</translation>
    </message>
    <message>
        <source>the channels are “%1”, and must be RGB or RGBA</source>
        <translation>通道为“%1”，但必须是 RGB 或 RGBA</translation>
    </message>
    <message>
        <source>a palette has at most %1 entries</source>
        <translation>调色板最多包含 %1 个色样</translation>
    </message>
    <message>
        <source>the line ends before its red</source>
        <translation>此行缺少红色值</translation>
    </message>
    <message>
        <source>the line ends before its green</source>
        <translation>此行缺少绿色值</translation>
    </message>
    <message>
        <source>the line ends before its blue</source>
        <translation>此行缺少蓝色值</translation>
    </message>
    <message>
        <source>the line ends before its alpha</source>
        <translation>此行缺少 Alpha 值</translation>
    </message>
    <message>
        <source>the colour&apos;s name is not in UTF-8: save the file in that encoding</source>
        <translation>颜色名称不是 UTF-8 编码：请用该编码保存文件</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to 255</source>
        <translation>“%1”不是 0 到 255 之间的整数</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP, GIF, WebP or TIFF image</source>
        <translation>这不是 PNG、JPEG、BMP、GIF、WebP 或 TIFF 图像</translation>
    </message>
    <message>
        <source>an image of %1 × %2 pixels is past the limits of %3 a side and %4 in all</source>
        <translation>%1 × %2 像素的图像超出了上限（每边 %3 像素，总计 %4 像素）</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>图像已损坏：%1</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translation>应为字符串</translation>
    </message>
    <message>
        <source>the key “%1” is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>应为对象</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>应为列表</translation>
    </message>
    <message>
        <source>this key is not known</source>
        <translation>无法识别此键</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>此键重复出现</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>模型超出了 %1 个三角形的上限</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1 levels</source>
        <translation>嵌套深度超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>a text&apos;s spans must lie within it, in order, and neither overlap nor be empty</source>
        <translation>文本的各个片段必须位于文本之内、按顺序排列，且不能重叠或为空</translation>
    </message>
    <message>
        <source>a drawing needs at least one layer, and every layer must be a group</source>
        <translation>图稿至少需要一个图层，且每个图层都必须是组</translation>
    </message>
    <message>
        <source>a solid has a “model” just where its form is “model”</source>
        <translation>当且仅当实体的形体为“model”时，才应有“model”键</translation>
    </message>
    <message>
        <source>a solid has at most %1 lights</source>
        <translation>实体最多有 %1 个光源</translation>
    </message>
    <message>
        <source>a pen has at most %1 corners</source>
        <translation>笔尖最多有 %1 个顶点</translation>
    </message>
    <message>
        <source>a polygon pen needs its corners</source>
        <translation>多边形笔尖必须给出顶点</translation>
    </message>
    <message>
        <source>a bitmap has 1 to %1 rows, of 1 to %1 cells each</source>
        <translation>位图应有 1 到 %1 行，每行 1 到 %1 格</translation>
    </message>
    <message>
        <source>a tile&apos;s cell needs an area</source>
        <translation>图块单元的面积不能为零</translation>
    </message>
    <message>
        <source>a gradient needs one or more stops, in the order of their offsets</source>
        <translation>渐变至少需要一个色标，且色标须按位置排序</translation>
    </message>
    <message>
        <source>there must be at least one colour</source>
        <translation>至少要有一种颜色</translation>
    </message>
    <message>
        <source>a model&apos;s coordinates must be numbers within ±%1</source>
        <translation>模型的坐标必须是 ±%1 以内的数</translation>
    </message>
    <message>
        <source>expected an index or a count</source>
        <translation>应为索引或数量</translation>
    </message>
    <message>
        <source>expected 32-bit numbers in base64</source>
        <translation>应为 base64 编码的 32 位数值</translation>
    </message>
    <message>
        <source>expected a multiple of %1 numbers</source>
        <translation>数值的个数应为 %1 的倍数</translation>
    </message>
    <message>
        <source>the faces have %1 corners in all, but there are %2</source>
        <translation>各面合计应有 %1 个顶点，但实际有 %2 个</translation>
    </message>
    <message>
        <source>“%1”[%2] is %3, but there are only %4 to choose from, counting from 0</source>
        <translation>“%1”[%2] 为 %3，但可选的只有 %4 个（从 0 开始计数）</translation>
    </message>
    <message>
        <source>a model needs faces, each of at least three corners</source>
        <translation>模型必须有面，且每个面至少有三个顶点</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Opening “%1”</source>
        <translation>打开“%1”</translation>
    </message>
</context>
<context>
    <name>Fonts</name>
    <message>
        <source>The font “%1” is not installed, so “%2” stands in for it.</source>
        <translation>未安装字体“%1”，已用“%2”代替。</translation>
    </message>
    <message>
        <source>This is not a folder with TrueType or OpenType fonts.</source>
        <translation>这不是包含 TrueType 或 OpenType 字体的文件夹。</translation>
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
        <translation>重复</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>镜像</translation>
    </message>
</context>
<context>
    <name>GradientPane</name>
    <message>
        <source>Stop</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Stops. Click to add one. Left and Right move it, Up and Down choose another, Insert adds, Delete removes, and Enter picks the colour.</source>
        <translation>色标。单击可添加。左右键移动，上下键切换，Insert 添加，Delete 删除，Enter 选择颜色。</translation>
    </message>
    <message>
        <source>Position of the stop</source>
        <translation>色标的位置</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>添加色标</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>删除色标</translation>
    </message>
    <message>
        <source>Reverse the stops</source>
        <translation>反转色标顺序</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>起点 X</translation>
    </message>
    <message>
        <source>Start, or centre, across the object&apos;s box</source>
        <translation>起点或中心在对象外框中的水平位置</translation>
    </message>
    <message>
        <source>Start, or centre, down the object&apos;s box</source>
        <translation>起点或中心在对象外框中的垂直位置</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>终点 X</translation>
    </message>
    <message>
        <source>End, or a point on the rim, across the object&apos;s box</source>
        <translation>终点或圆周上一点在对象外框中的水平位置</translation>
    </message>
    <message>
        <source>End, or a point on the rim, down the object&apos;s box</source>
        <translation>终点或圆周上一点在对象外框中的垂直位置</translation>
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
        <translation>拖动端点 · Shift 以 15° 步进</translation>
    </message>
    <message>
        <source>Drag to round the corners · Alt makes them elliptical</source>
        <translation>拖动以调整圆角 · Alt 调整为椭圆角</translation>
    </message>
    <message>
        <source>Drag the radius · Shift makes a circle</source>
        <translation>拖动以调整半径 · Shift 保持正圆</translation>
    </message>
    <message>
        <source>Drag the end round the centre · Shift keeps to steps of 15° · Alt moves it freely</source>
        <translation>绕圆心拖动端点 · Shift 以 15° 步进 · Alt 自由移动</translation>
    </message>
    <message>
        <source>Drag to bend the arc between its ends · Alt keeps its centre</source>
        <translation>拖动以调整两端之间的弯曲程度 · Alt 固定圆心</translation>
    </message>
    <message>
        <source>Drag inwards for a star, and outwards for a regular polygon</source>
        <translation>向内拖成星形，向外拖成正多边形</translation>
    </message>
    <message>
        <source>Drag to turn and resize · Shift keeps to steps of 15° · Alt does not turn</source>
        <translation>拖动以旋转并调整大小 · Shift 以 15° 步进 · Alt 不旋转</translation>
    </message>
    <message>
        <source>Drag to resize the point</source>
        <translation>拖动以调整点的大小</translation>
    </message>
    <message>
        <source>Drag the point that is measured</source>
        <translation>拖动测量点</translation>
    </message>
    <message>
        <source>Drag to place the dimension&apos;s line and label</source>
        <translation>拖动以放置尺寸线和标注文字</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>编组</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消编组</translation>
    </message>
    <message>
        <source>Nothing here can be ungrouped. A group that clips or masks a single object must be released first.</source>
        <translation>此处没有可取消编组的对象。对单个对象应用裁剪或蒙版的组须先释放。</translation>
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
        <translation>参考线：X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Guide: Y</source>
        <translation>参考线：Y</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>Guide: angle</source>
        <translation>参考线：角度</translation>
    </message>
    <message>
        <source>Remove the guide</source>
        <translation>删除此参考线</translation>
    </message>
    <message>
        <source>Remove guide</source>
        <translation>删除参考线</translation>
    </message>
    <message>
        <source>Move guide</source>
        <translation>移动参考线</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Remove guide</source>
        <translation>删除参考线</translation>
    </message>
    <message>
        <source>Move guide</source>
        <translation>移动参考线</translation>
    </message>
    <message>
        <source>Add guide</source>
        <translation>添加参考线</translation>
    </message>
    <message>
        <source>Drag the guide to move it, or onto a ruler to remove it · Double-click to type its place</source>
        <translation>拖动以移动参考线，拖到标尺上可删除 · 双击可输入位置</translation>
    </message>
    <message>
        <source>Tab goes to the other number · Enter places the point · Esc goes back to the mouse</source>
        <translation>Tab 切换到另一数值 · Enter 确定该点 · Esc 返回鼠标操作</translation>
    </message>
    <message>
        <source>%1 · Type a number to be exact</source>
        <translation>%1 · 可输入精确数值</translation>
    </message>
</context>
<context>
    <name>Hatch</name>
    <message>
        <source>Section</source>
        <translation>剖面线</translation>
    </message>
    <message>
        <source>Opposite section</source>
        <translation>反向剖面线</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>细密</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>稀疏</translation>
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
        <translation>缓斜</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>陡斜</translation>
    </message>
    <message>
        <source>Cross-hatch</source>
        <translation>交叉线</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网纹</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
</context>
<context>
    <name>HatchPane</name>
    <message>
        <source>Hatch presets</source>
        <translation>影线预设</translation>
    </message>
    <message>
        <source>Angle, anticlockwise</source>
        <translation>角度（逆时针）</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Gap, from the middle of one line to the middle of the next</source>
        <translation>间距，即相邻两线中心之间的距离</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>线宽</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线宽</translation>
    </message>
    <message>
        <source>Colour of the lines</source>
        <translation>线条颜色</translation>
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
        <translation>画布</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space+drag or middle-drag</source>
        <translation>空格+拖动或中键拖动</translation>
    </message>
    <message>
        <source>Pan up and down</source>
        <translation>上下平移</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Pan sideways</source>
        <translation>左右平移</translation>
    </message>
    <message>
        <source>Shift+wheel</source>
        <translation>Shift+滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>滚轮或双指捏合</translation>
    </message>
    <message>
        <source>Ctrl+wheel or pinch</source>
        <translation>Ctrl+滚轮或双指捏合</translation>
    </message>
    <message>
        <source>Menu for what is under the pointer</source>
        <translation>打开指针所指对象的菜单</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右键单击</translation>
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
        <translation>撤回上一点</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Constrain</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Work from the centre</source>
        <translation>以中心为基准</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+拖动</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>拖动时不吸附</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Type the length, then the angle</source>
        <translation>依次输入长度和角度</translation>
    </message>
    <message>
        <source>Digits, then Tab</source>
        <translation>数字键，然后按 Tab</translation>
    </message>
    <message>
        <source>Add to the selection, or take away</source>
        <translation>加选或减选</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Select within a group</source>
        <translation>选择组内对象</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Select what lies beneath</source>
        <translation>选择下方对象</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+单击</translation>
    </message>
    <message>
        <source>Edit a text or a path</source>
        <translation>编辑文本或路径</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Nudge ten times as far</source>
        <translation>以十倍距离微移</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Search by name or by key</source>
        <translation>按名称或按键搜索</translation>
    </message>
    <message>
        <source>About Burin</source>
        <translation>关于 Burin</translation>
    </message>
    <message>
        <source>Burin %1</source>
        <translation>Burin %1</translation>
    </message>
    <message>
        <source>An exact vector drawing editor.

Free software under the MIT licence.
Built with Qt %1, FreeType, HarfBuzz and Cairo.</source>
        <translation>精确的矢量绘图编辑器。

以 MIT 许可证发布的自由软件。
使用 Qt %1、FreeType、HarfBuzz 和 Cairo 构建。</translation>
    </message>
    <message>
        <source>The Chinese and Korean texts are model-translated.</source>
        <translatorcomment>This whole catalogue is model-translated.</translatorcomment>
        <translation>中文和韩文译文由 AI 模型翻译。</translation>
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
        <translation>铺满</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
</context>
<context>
    <name>ImagePane</name>
    <message>
        <source>Choose another image…</source>
        <translation>选择其他图像…</translation>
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
        <translation>未能导入图稿。%1</translation>
    </message>
    <message>
        <source>The image was not read. %1</source>
        <translation>未能读取图像。%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Place image</source>
        <translation>置入图像</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>KeyPane</name>
    <message>
        <source>Key colour</source>
        <translation>键控色</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How unlike the key a colour may be and vanish</source>
        <translation>与键控色相差多少以内的颜色会消失</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How much further colours fade</source>
        <translation>容差之外颜色渐隐的范围</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢色抑制</translation>
    </message>
    <message>
        <source>How much of the key&apos;s cast is taken from the rest</source>
        <translation>从其余部分去除键控色偏色的程度</translation>
    </message>
    <message>
        <source>Chroma key</source>
        <translation>色度键</translation>
    </message>
    <message>
        <source>Make one colour of the image transparent</source>
        <translation>使图像中的一种颜色变为透明</translation>
    </message>
    <message>
        <source>Take the key colour from the image</source>
        <translation>从图像中吸取键控色</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Chinese, Hong Kong</source>
        <translation>中文（香港）</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>保加利亚语</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>马拉地语</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>波斯语</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>塞尔维亚语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>乌尔都语</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>“%1” is locked. Unlock it to change what it holds.</source>
        <translation>“%1”已锁定。解锁后才能更改其中的内容。</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>Merge layers</source>
        <translation>合并图层</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Raise layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message>
        <source>Reorder objects</source>
        <translation>调整对象顺序</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>No layer above the selection is shown and unlocked.</source>
        <translation>所选对象上方没有可见且未锁定的图层。</translation>
    </message>
    <message>
        <source>No layer below the selection is shown and unlocked.</source>
        <translation>所选对象下方没有可见且未锁定的图层。</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>解锁图层</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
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
        <translation>未命名图层</translation>
    </message>
    <message>
        <source>Change layer opacity</source>
        <translation>更改图层不透明度</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>图层不透明度</translation>
    </message>
    <message>
        <source>Layer effects</source>
        <translation>图层效果</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Draw line</source>
        <translation>绘制直线</translation>
    </message>
    <message>
        <source>Drag to draw a line, or click each end</source>
        <translation>拖动以绘制直线，或依次单击两端</translation>
    </message>
    <message>
        <source>Shift keeps to steps of 15° · Alt draws from the middle</source>
        <translation>Shift 以 15° 步进 · Alt 从中点绘制</translation>
    </message>
</context>
<context>
    <name>Locking</name>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>全部解锁</translation>
    </message>
    <message>
        <source>No object is locked.</source>
        <translation>没有锁定的对象。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>No object is hidden.</source>
        <translation>没有隐藏的对象。</translation>
    </message>
</context>
<context>
    <name>Looping</name>
    <message>
        <source>Make loop seamless</source>
        <translation>设为无缝循环</translation>
    </message>
    <message>
        <source>Some objects may jump when the loop starts again (%L1 in all). One that collides or starts off the page keeps its velocity, and so does one that cannot go round in so short a loop.</source>
        <translation>循环重新开始时，部分对象可能会跳变（共 %L1 个）。会发生碰撞、起始于页面之外，或在如此短的循环内无法完成往返的对象，将保持原有速度。</translation>
    </message>
    <message>
        <source>The loop is already seamless.</source>
        <translation>当前已是无缝循环。</translation>
    </message>
</context>
<context>
    <name>MarkTool</name>
    <message>
        <source>Draw point</source>
        <translation>绘制点</translation>
    </message>
    <message>
        <source>Click to place a point</source>
        <translation>单击以放置点</translation>
    </message>
</context>
<context>
    <name>Mask</name>
    <message>
        <source>Luminance</source>
        <translation>亮度</translation>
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
        <translation>宽度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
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
        <translation>添加标注</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Sna&amp;p</source>
        <translation>吸附(&amp;P)</translation>
    </message>
    <message>
        <source>Snap &amp;To</source>
        <translation>吸附到(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>标尺(&amp;R)</translation>
    </message>
    <message>
        <source>G&amp;uides</source>
        <translation>参考线(&amp;U)</translation>
    </message>
    <message>
        <source>Add Guides along Selection</source>
        <translation>沿所选对象添加参考线</translation>
    </message>
    <message>
        <source>Remove All Guides</source>
        <translation>删除所有参考线</translation>
    </message>
    <message>
        <source>Resize Page to Drawing or Selection</source>
        <translation>页面适应图稿或所选对象</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;Style</source>
        <translation>粘贴样式(&amp;S)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Make Tile from Selection</source>
        <translation>用所选对象创建图块(&amp;M)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;Beneath</source>
        <translation>选择下方对象(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;elect the Same</source>
        <translation>选择相同(&amp;E)</translation>
    </message>
    <message>
        <source>Select Same St&amp;yle</source>
        <translation>选择相同样式(&amp;Y)</translation>
    </message>
    <message>
        <source>Select Same &amp;Fill</source>
        <translation>选择相同填充(&amp;F)</translation>
    </message>
    <message>
        <source>Select Same Stro&amp;ke</source>
        <translation>选择相同描边(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Place I&amp;mage…</source>
        <translation>置入图像(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Cop&amp;y File Path</source>
        <translation>复制文件路径(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Page Set&amp;up</source>
        <translation>页面设置(&amp;U)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close O&amp;thers</source>
        <translation>关闭其他(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>清除最近的文件记录(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>搜索命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tart Screen</source>
        <translation>开始屏幕(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Burin</source>
        <translation>关于 Burin(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation>添加图层(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>复制图层(&amp;D)</translation>
    </message>
    <message>
        <source>Mer&amp;ge Down</source>
        <translation>向下合并(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;move Layer</source>
        <translation>删除图层(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name Layer or Object</source>
        <translation>重命名图层或对象(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>上移图层(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower Layer</source>
        <translation>下移图层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hide Layer</source>
        <translation>隐藏图层(&amp;H)</translation>
    </message>
    <message>
        <source>Loc&amp;k Layer</source>
        <translation>锁定图层(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Select All in Layer</source>
        <translation>全选图层内对象(&amp;S)</translation>
    </message>
    <message>
        <source>Move &amp;to Layer</source>
        <translation>移到图层(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Layer</source>
        <translation>新建图层(&amp;N)</translation>
    </message>
    <message>
        <source>Move to Layer A&amp;bove</source>
        <translation>移到上方图层(&amp;B)</translation>
    </message>
    <message>
        <source>Move to Layer Belo&amp;w</source>
        <translation>移到下方图层(&amp;W)</translation>
    </message>
    <message>
        <source>Go to La&amp;yers</source>
        <translation>转到图层面板(&amp;Y)</translation>
    </message>
    <message>
        <source>Go to H&amp;istory</source>
        <translation>转到历史记录(&amp;I)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>运动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>播放或停止(&amp;P)</translation>
    </message>
    <message>
        <source>Make Loop &amp;Seamless</source>
        <translation>设为无缝循环(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bounce off Objects</source>
        <translation>遇对象反弹(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Remove Motion</source>
        <translation>移除运动(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>对象(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消编组(&amp;U)</translation>
    </message>
    <message>
        <source>Cl&amp;ip to Shape</source>
        <translation>按形状裁剪(&amp;I)</translation>
    </message>
    <message>
        <source>Release from Clip or &amp;Mask</source>
        <translation>释放裁剪或蒙版(&amp;M)</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>置于顶层(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>上移一层(&amp;R)</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>下移一层(&amp;W)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>置于底层(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>对齐与分布(&amp;A)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;90° Clockwise</source>
        <translation>顺时针旋转 90°(&amp;9)</translation>
    </message>
    <message>
        <source>Rotate 9&amp;0° Anticlockwise</source>
        <translation>逆时针旋转 90°(&amp;0)</translation>
    </message>
    <message>
        <source>&amp;Transform by Numbers</source>
        <translation>按数值变换(&amp;T)</translation>
    </message>
    <message>
        <source>R&amp;epeat in a Row, Grid or Circle</source>
        <translation>线性、网格或环形阵列(&amp;E)</translation>
    </message>
    <message>
        <source>Scale Strokes T&amp;oo</source>
        <translation>同时缩放描边(&amp;O)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>锁定(&amp;K)</translation>
    </message>
    <message>
        <source>U&amp;nlock All</source>
        <translation>全部解锁(&amp;N)</translation>
    </message>
    <message>
        <source>Hi&amp;de</source>
        <translation>隐藏(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>全部显示(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;alette</source>
        <translation>调色板(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add the Current Colour</source>
        <translation>添加当前颜色(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Entry…</source>
        <translation>编辑色样(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;name Entry…</source>
        <translation>重命名色样(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move Entry</source>
        <translation>删除色样(&amp;M)</translation>
    </message>
    <message>
        <source>Select What &amp;Uses the Entry</source>
        <translation>选择使用此色样的对象(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Collect the Drawing&apos;s Colours</source>
        <translation>收集图稿中的颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>收集颜色</translation>
    </message>
    <message>
        <source>Make an entry of each colour in the drawing, and have the drawing follow them</source>
        <translation>为图稿中的每种颜色创建色样，并将图稿链接到这些色样</translation>
    </message>
    <message>
        <source>&amp;Remove Unused Entries</source>
        <translation>删除未使用的色样(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Built-in Palettes</source>
        <translation>内置调色板(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Load Palette…</source>
        <translation>加载调色板(&amp;L)…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Load a GIMP palette (.gpl)</source>
        <translation>加载 GIMP 调色板（.gpl）</translation>
    </message>
    <message>
        <source>S&amp;wap Colours from a File…</source>
        <translation>从文件替换颜色(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Save Palette…</source>
        <translation>保存调色板(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Go to Palette</source>
        <translation>转到调色板(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>路径(&amp;P)</translation>
    </message>
    <message>
        <source>Convert to &amp;Path</source>
        <translation>转换为路径(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;troke to Path</source>
        <translation>描边转路径(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>并集(&amp;U)</translation>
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
        <translation>异或(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Offset…</source>
        <translation>偏移(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>简化(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Combine</source>
        <translation>合并(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Break Apart</source>
        <translation>拆分(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>反向(&amp;R)</translation>
    </message>
    <message>
        <source>Poi&amp;nts</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>The page has too many pixels to preview.</source>
        <translation>页面像素过多，无法预览。</translation>
    </message>
    <message>
        <source>Pix&amp;el Preview</source>
        <translation>像素预览(&amp;E)</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Pixe&amp;l Inspector</source>
        <translation>像素检查器(&amp;L)</translation>
    </message>
    <message>
        <source>Change antialiasing</source>
        <translation>更改抗锯齿</translation>
    </message>
    <message>
        <source>A&amp;ntialiasing</source>
        <translation>抗锯齿(&amp;N)</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>Blend in &amp;Linear Light</source>
        <translation>在线性光下混合(&amp;L)</translation>
    </message>
    <message>
        <source>So&amp;lid</source>
        <translation>实体(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Extrude</source>
        <translation>挤出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Revolve</source>
        <translation>回转(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Combine Solids into One</source>
        <translation>合并实体(&amp;C)</translation>
    </message>
    <message>
        <source>Make &amp;Flat</source>
        <translation>转为平面(&amp;F)</translation>
    </message>
    <message>
        <source>Insert &amp;Box</source>
        <translation>插入长方体(&amp;B)</translation>
    </message>
    <message>
        <source>Insert &amp;Sphere</source>
        <translation>插入球体(&amp;S)</translation>
    </message>
    <message>
        <source>Insert C&amp;ylinder</source>
        <translation>插入圆柱体(&amp;Y)</translation>
    </message>
    <message>
        <source>Insert C&amp;one</source>
        <translation>插入圆锥体(&amp;O)</translation>
    </message>
    <message>
        <source>Insert &amp;Torus</source>
        <translation>插入圆环体(&amp;T)</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>文本(&amp;X)</translation>
    </message>
    <message>
        <source>Insert S&amp;ymbol</source>
        <translation>插入符号(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Greek</source>
        <translation>小写希腊字母(&amp;G)</translation>
    </message>
    <message>
        <source>Greek &amp;Capitals</source>
        <translation>大写希腊字母(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mathematics</source>
        <translation>数学(&amp;M)</translation>
    </message>
    <message>
        <source>G&amp;eometry</source>
        <translation>几何(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Put on Path</source>
        <translation>沿路径排列(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Take off Path</source>
        <translation>脱离路径(&amp;T)</translation>
    </message>
    <message>
        <source>Convert to &amp;Outlines</source>
        <translation>转换为轮廓(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>缩放至所选对象(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fit Page</source>
        <translation>缩放至页面(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;de Panel</source>
        <translation>侧面板(&amp;D)</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Drawing</source>
        <translation>下一个图稿(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Drawing</source>
        <translation>上一个图稿(&amp;V)</translation>
    </message>
</context>
<context>
    <name>MotionCommands</name>
    <message>
        <source>Bounce off objects</source>
        <translation>遇对象反弹</translation>
    </message>
    <message>
        <source>Pass through objects</source>
        <translation>穿过对象</translation>
    </message>
    <message>
        <source>Remove motion</source>
        <translation>移除运动</translation>
    </message>
</context>
<context>
    <name>MotionTool</name>
    <message>
        <source>Set velocity</source>
        <translation>设置速度</translation>
    </message>
    <message>
        <source>The arrow is one second&apos;s travel · Shift keeps to 15° · Go back to its start to stop the object</source>
        <translation>箭头表示一秒的位移 · Shift 以 15° 步进 · 拖回起点可使对象静止</translation>
    </message>
    <message>
        <source>Drag from an object to set it moving, or drag an arrow&apos;s tip · F5 plays</source>
        <translation>从对象上拖出箭头使其运动，或拖动箭头尖端 · F5 播放</translation>
    </message>
</context>
<context>
    <name>Obj</name>
    <message>
        <source>the model has no faces: no line has an “f” and three or more corners</source>
        <translation>模型没有面：没有任何一行含有“f”及至少三个顶点</translation>
    </message>
    <message>
        <source>the colours of vertices are not supported, and were left out</source>
        <translation>不支持顶点颜色，已略去</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1”不是有限数值</translation>
    </message>
    <message>
        <source>“%1” is too large</source>
        <translation>“%1”过大</translation>
    </message>
    <message>
        <source>“%1” has %2 of the %3 numbers that it needs</source>
        <translation>“%1”需要 %3 个数，但只有 %2 个</translation>
    </message>
    <message>
        <source>“%1” is not a corner of a face, such as 7, 7/2, 7//5 or 7/2/5</source>
        <translation>“%1”不是有效的面顶点，应形如 7、7/2、7//5 或 7/2/5</translation>
    </message>
    <message>
        <source>the face on line %1 has fewer than three corners, and was left out</source>
        <translation>第 %1 行的面不足三个顶点，已略去</translation>
    </message>
    <message>
        <source>lines that begin with “%1” are not supported, and were left out</source>
        <translation>不支持以“%1”开头的行，已略去</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but there are %2, counted from 1</source>
        <translation>有一个面使用了顶点 %1，但顶点只有 %2 个（从 1 开始计数）</translation>
    </message>
    <message>
        <source>a face uses texture coordinate %1, but there are %2, counted from 1</source>
        <translation>有一个面使用了纹理坐标 %1，但纹理坐标只有 %2 个（从 1 开始计数）</translation>
    </message>
    <message>
        <source>a face uses normal %1, but there are %2, counted from 1</source>
        <translation>有一个面使用了法线 %1，但法线只有 %2 条（从 1 开始计数）</translation>
    </message>
    <message>
        <source>the material “%1” is not defined, so its faces are plain</source>
        <translation>材质“%1”未定义，使用它的面将不带材质</translation>
    </message>
    <message>
        <source>the texture “%1” was not found, and was left out</source>
        <translation>找不到纹理“%1”，已略去</translation>
    </message>
    <message>
        <source>the material file “%1” could not be read, so its colours and textures are missing</source>
        <translation>无法读取材质文件“%1”，因此缺少其中的颜色和纹理</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>the texture “%1” was left out: %2</source>
        <translation>已略去纹理“%1”：%2</translation>
    </message>
    <message>
        <source>line %1 of “%2” was not understood, and was ignored</source>
        <translation>无法解析“%2”的第 %1 行，已忽略</translation>
    </message>
    <message>
        <source>only textures of colour (map_Kd) are supported, and the others were left out</source>
        <translation>仅支持颜色纹理（map_Kd），其他纹理已略去</translation>
    </message>
    <message>
        <source>none of the model&apos;s faces has any area</source>
        <translation>模型所有面的面积均为零</translation>
    </message>
</context>
<context>
    <name>Object</name>
    <message>
        <source>Solid group</source>
        <translation>实体组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>正多边形</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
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
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>US Legal</source>
        <translation>美式法律用纸</translation>
    </message>
    <message>
        <source>Tabloid</source>
        <translation>小报用纸</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>幻灯片，16:9</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>Icon, 16 px</source>
        <translation>图标，16 px</translation>
    </message>
    <message>
        <source>Icon, 32 px</source>
        <translation>图标，32 px</translation>
    </message>
    <message>
        <source>Icon, 64 px</source>
        <translation>图标，64 px</translation>
    </message>
    <message>
        <source>Icon, 256 px</source>
        <translation>图标，256 px</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>影线</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>径向</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
</context>
<context>
    <name>PaintHandles</name>
    <message>
        <source>Change gradient</source>
        <translation>更改渐变</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>添加色标</translation>
    </message>
    <message>
        <source>Remove stop</source>
        <translation>删除色标</translation>
    </message>
    <message>
        <source>A gradient needs two stops. Press Delete again to remove the whole object.</source>
        <translation>渐变至少需要两个色标。再按一次 Delete 将删除整个对象。</translation>
    </message>
    <message>
        <source>Drag the gradient&apos;s ends and stops · Shift constrains · Double-click its line to add a stop</source>
        <translation>拖动渐变的端点和色标 · Shift 约束 · 双击渐变线添加色标</translation>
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
        <translation>插图用色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸白</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>墨色</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>辅助线</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation>浅蓝</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>锈红</translation>
    </message>
    <message>
        <source>Pale rust</source>
        <translation>浅锈红</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青绿</translation>
    </message>
    <message>
        <source>Pale teal</source>
        <translation>浅青绿</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Sixteen for Sprites</source>
        <translation>精灵图十六色</translation>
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
        <translation>石板</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>薄雾</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>奶油</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Berry</source>
        <translation>浆果</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Bark</source>
        <translation>树皮</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>蜜桃</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>松绿</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>叶绿</translation>
    </message>
    <message>
        <source>Sprout</source>
        <translation>嫩芽</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海蓝</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>Four Greens</source>
        <translation>四阶绿色</translation>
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
        <translation>浅</translation>
    </message>
    <message>
        <source>Lightest</source>
        <translation>最浅</translation>
    </message>
    <message>
        <source>Black, White and Red</source>
        <translation>黑白红</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Sixteen Greys</source>
        <translation>十六阶灰色</translation>
    </message>
</context>
<context>
    <name>PaletteCommands</name>
    <message>
        <source>The palette is full: it has at most %1 entries.</source>
        <translation>调色板已满：最多包含 %1 个色样。</translation>
    </message>
    <message>
        <source>Add palette entry</source>
        <translation>添加色样</translation>
    </message>
    <message>
        <source>Change palette entry</source>
        <translation>更改色样</translation>
    </message>
    <message>
        <source>Rename palette entry</source>
        <translation>重命名色样</translation>
    </message>
    <message>
        <source>Remove palette entry</source>
        <translation>删除色样</translation>
    </message>
    <message>
        <source>Remove unused palette entries</source>
        <translation>删除未使用的色样</translation>
    </message>
    <message>
        <source>Move palette entry</source>
        <translation>移动色样</translation>
    </message>
    <message>
        <source>Nothing was collected. That would make %1 entries, and a palette has at most %2.</source>
        <translation>未收集任何颜色。收集后将有 %1 个色样，而调色板最多包含 %2 个。</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>收集颜色</translation>
    </message>
    <message>
        <source>No object that can be selected uses “%1”.</source>
        <translation>可选择的对象均未使用“%1”。</translation>
    </message>
    <message>
        <source>Load palette</source>
        <translation>加载调色板</translation>
    </message>
    <message>
        <source>The drawing looks as it did. Those of its colours that the new palette lacks no longer follow an entry.</source>
        <translation>图稿外观保持不变。新调色板中没有的颜色不再链接到色样。</translation>
    </message>
    <message>
        <source>Swap palette colours</source>
        <translation>替换调色板颜色</translation>
    </message>
</context>
<context>
    <name>PaletteFiles</name>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP 调色板 (*.gpl)</translation>
    </message>
    <message>
        <source>The palette was not loaded. %1</source>
        <translation>未能加载调色板。%1</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>加载调色板</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>替换颜色</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>保存调色板</translation>
    </message>
    <message>
        <source>Saved the palette as “%1”.</source>
        <translation>已将调色板保存为“%1”。</translation>
    </message>
    <message>
        <source>The palette was not saved. %1</source>
        <translation>未能保存调色板。%1</translation>
    </message>
</context>
<context>
    <name>PathCommands</name>
    <message>
        <source>Of solids, only an extrusion or a revolution has an outline to work on.</source>
        <translation>实体中只有挤出体和回转体具有可供处理的轮廓。</translation>
    </message>
    <message>
        <source>A stroke has more than the limit of %L1 dashes for an outline, so nothing was changed.</source>
        <translation>有描边的虚线段数超出了转为轮廓的上限（%L1 段），因此未做任何更改。</translation>
    </message>
    <message>
        <source>The selection holds hidden or locked objects. Show and unlock them first.</source>
        <translation>所选内容包含隐藏或锁定的对象。请先将其显示并解锁。</translation>
    </message>
    <message>
        <source>That would leave nothing, so the objects are unchanged.</source>
        <translation>操作结果为空，因此对象保持不变。</translation>
    </message>
    <message>
        <source>Convert to path</source>
        <translation>转换为路径</translation>
    </message>
    <message>
        <source>The selection holds only paths already.</source>
        <translation>所选对象已全部是路径。</translation>
    </message>
    <message>
        <source>Stroke to path</source>
        <translation>描边转路径</translation>
    </message>
    <message>
        <source>Nothing in the selection has a stroke.</source>
        <translation>所选对象均没有描边。</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Nothing in the selection has a direction.</source>
        <translation>所选对象均没有方向。</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>并集</translation>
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
        <translation>异或</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Break apart</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Nothing in the selection has more than one subpath.</source>
        <translation>所选对象均不含多条子路径。</translation>
    </message>
    <message>
        <source>Nothing would be left of one shape, so it is unchanged.</source>
        <translation>有一个形状会完全消失，因此保持不变。</translation>
    </message>
    <message>
        <source>Nothing would be left of %L1 shapes, so they are unchanged.</source>
        <translation>有 %L1 个形状会完全消失，因此保持不变。</translation>
    </message>
    <message>
        <source>Points: %L1 before, %L2 after.</source>
        <translation>节点数：原有 %L1 个，现为 %L2 个。</translation>
    </message>
    <message>
        <source>No point can be spared at this tolerance.</source>
        <translation>在此容差下没有可省去的节点。</translation>
    </message>
</context>
<context>
    <name>Pen</name>
    <message>
        <source>Round pen</source>
        <translation>圆形笔尖</translation>
    </message>
    <message>
        <source>Square pen</source>
        <translation>方形笔尖</translation>
    </message>
    <message>
        <source>Flat nib</source>
        <translation>扁平笔尖</translation>
    </message>
    <message>
        <source>Diamond pen</source>
        <translation>菱形笔尖</translation>
    </message>
    <message>
        <source>Ellipse pen</source>
        <translation>椭圆笔尖</translation>
    </message>
    <message>
        <source>Polygon pen</source>
        <translation>多边形笔尖</translation>
    </message>
    <message>
        <source>Bitmap pen</source>
        <translation>位图笔尖</translation>
    </message>
    <message>
        <source>Span pen</source>
        <translation>扫描段笔尖</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Pentagon</source>
        <translation>五边形</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>凿形</translation>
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
        <translation>高宽比</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>The pen&apos;s height over its width</source>
        <translation>笔尖的高度与宽度之比</translation>
    </message>
    <message>
        <source>The pen&apos;s tilt, clockwise</source>
        <translation>笔尖的倾角（顺时针）</translation>
    </message>
    <message>
        <source>Edit the pen&apos;s shape</source>
        <translation>编辑笔尖形状</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Bitmap pen</source>
        <translation>位图笔尖</translation>
    </message>
</context>
<context>
    <name>PenTool</name>
    <message>
        <source>Draw path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Continue path</source>
        <translation>续画路径</translation>
    </message>
    <message>
        <source>Drag out the tangent · Alt breaks it · Shift keeps to steps of 15°</source>
        <translation>拖出控制柄 · Alt 单独调整 · Shift 以 15° 步进</translation>
    </message>
    <message>
        <source>Click or drag to go on with this path · Shift starts a new one</source>
        <translation>单击或拖动以续画此路径 · Shift 开始新路径</translation>
    </message>
    <message>
        <source>Click for a corner, or drag for a smooth point · Start on the end of a path to go on with it</source>
        <translation>单击创建角点，拖动创建平滑点 · 从路径端点开始可续画</translation>
    </message>
    <message>
        <source>Click or drag the next point, or the first to close · Enter finishes · Backspace removes the last point</source>
        <translation>单击或拖动添加下一节点，单击起点闭合 · Enter 完成 · Backspace 撤回上一点</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>Draw freehand</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Let go to close the path</source>
        <translation>松开以闭合路径</translation>
    </message>
    <message>
        <source>Drag to draw · End at the start to close · Zoom in for finer detail</source>
        <translation>拖动以绘制 · 回到起点可闭合 · 放大视图可画得更精细</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Nothing was joined. Choose two ends, or any number of ends that touch.</source>
        <translation>未连接任何端点。请选择两个端点，或任意多个相接的端点。</translation>
    </message>
    <message>
        <source>Nudge points</source>
        <translation>微移节点</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Move tangent</source>
        <translation>移动控制柄</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Bend segment</source>
        <translation>弯曲线段</translation>
    </message>
    <message>
        <source>Move segment</source>
        <translation>移动线段</translation>
    </message>
    <message>
        <source>Drag to move · Alt-drag pulls out tangents · Double-click for corner or smooth · Shift adds</source>
        <translation>拖动以移动 · Alt+拖动拉出控制柄 · 双击切换角点或平滑点 · Shift 加选</translation>
    </message>
    <message>
        <source>Drag to shape the curve · Alt moves this tangent alone · Shift keeps to steps of 15°</source>
        <translation>拖动以调整曲线 · Alt 仅移动此控制柄 · Shift 以 15° 步进</translation>
    </message>
    <message>
        <source>Drag to move a line or bend a curve · Alt bends a line · Double-click adds a point</source>
        <translation>拖动以移动直线或弯曲曲线 · Alt 弯曲直线 · 双击添加节点</translation>
    </message>
    <message>
        <source>Click an object to edit its points · Shift adds another</source>
        <translation>单击对象以编辑其节点 · Shift 加选</translation>
    </message>
    <message>
        <source>To edit this object point by point, choose Path &gt; Convert to Path</source>
        <translation>要逐个编辑此对象的节点，请选择“路径 &gt; 转换为路径”</translation>
    </message>
    <message>
        <source>Zoom in to see the points, or drag a box round some</source>
        <translation>放大以查看节点，或框选部分节点</translation>
    </message>
    <message>
        <source>Drag or nudge the points · Delete removes them · Shift+click adds or takes away</source>
        <translation>拖动或微移节点 · Delete 删除 · Shift+单击加选或减选</translation>
    </message>
    <message>
        <source>Click a point, or drag a box round several · Double-click the path to add a point</source>
        <translation>单击节点，或框选多个节点 · 双击路径添加节点</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>Make corner</source>
        <translation>转为角点</translation>
    </message>
    <message>
        <source>Make smooth</source>
        <translation>转为平滑点</translation>
    </message>
    <message>
        <source>Make segments lines</source>
        <translation>线段转为直线</translation>
    </message>
    <message>
        <source>Make segments curves</source>
        <translation>线段转为曲线</translation>
    </message>
    <message>
        <source>Add middle points</source>
        <translation>添加中间节点</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Join ends</source>
        <translation>连接端点</translation>
    </message>
    <message>
        <source>Break at points</source>
        <translation>在节点处断开</translation>
    </message>
    <message>
        <source>Reverse subpaths</source>
        <translation>子路径反向</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Draw polygon</source>
        <translation>绘制多边形</translation>
    </message>
    <message>
        <source>Draw polyline</source>
        <translation>绘制折线</translation>
    </message>
    <message>
        <source>Click the first point of a polygon or a polyline</source>
        <translation>单击指定多边形或折线的起点</translation>
    </message>
    <message>
        <source>Click the next point · Shift keeps to steps of 15° · Enter finishes · Esc cancels</source>
        <translation>单击下一点 · Shift 以 15° 步进 · Enter 完成 · Esc 取消</translation>
    </message>
    <message>
        <source>Click the next point, or the first to close · Enter finishes · Backspace removes the last point</source>
        <translation>单击下一点，或单击起点闭合 · Enter 完成 · Backspace 撤回上一点</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>the printer did not take the job</source>
        <translation>打印机未接受此任务</translation>
    </message>
    <message>
        <source>the page would take more than the limit of %1 sheets</source>
        <translation>页面所需的纸张超出了 %1 张的上限</translation>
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
        <translation>进度</translation>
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
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation>应用（Enter）</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>圆角</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>保留原对象</translation>
    </message>
    <message>
        <source>A negative distance goes in, or to the other side.</source>
        <translation>距离为负时向内或向另一侧偏移。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far the path may move.</source>
        <translation>允许路径偏离的距离。</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Draw rectangle</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle, or click two corners</source>
        <translation>拖动以绘制矩形，或单击两个对角</translation>
    </message>
    <message>
        <source>Shift makes a square · Alt draws from the centre</source>
        <translation>Shift 绘制正方形 · Alt 从中心绘制</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>a picture of %1 × %2 pixels is outside the limits of 1 to %3 a side and %4 in all</source>
        <translation>%1 × %2 像素的图片超出了限制（每边 1 到 %3 像素，总计不超过 %4 像素）</translation>
    </message>
    <message>
        <source>there is not enough memory to draw %1 × %2 pixels</source>
        <translation>内存不足，无法绘制 %1 × %2 像素</translation>
    </message>
</context>
<context>
    <name>RowMenu</name>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>显示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>Unloc&amp;k</source>
        <translation>解锁(&amp;K)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>锁定(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Copy</source>
        <comment>verb: drag a duplicate</comment>
        <translation>复制</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Click an object, or drag a box round several · Shift adds to the selection</source>
        <translation>单击对象，或框选多个对象 · Shift 加选</translation>
    </message>
    <message>
        <source>Drag a corner to rotate, a side to skew, or the cross to move the centre · Click again to scale</source>
        <translation>拖动角可旋转，拖动边可斜切，拖动十字可移动中心 · 再次单击可缩放</translation>
    </message>
    <message>
        <source>Within a group · Drag to move · Esc leaves the group</source>
        <translation>位于组内 · 拖动以移动 · Esc 退出该组</translation>
    </message>
    <message>
        <source>Drag to move · Shift keeps the direction · Alt drags a copy · Click again to rotate and skew</source>
        <translation>拖动以移动 · Shift 约束方向 · Alt 拖出副本 · 再次单击可旋转和斜切</translation>
    </message>
</context>
<context>
    <name>ShadowField</name>
    <message>
        <source>How far the shadow falls to the right</source>
        <translation>阴影向右偏移的距离</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>How far the shadow falls downwards</source>
        <translation>阴影向下偏移的距离</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The shadow&apos;s blur</source>
        <translation>阴影的模糊程度</translation>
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
        <translation>开放</translation>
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
        <translation>对齐</translation>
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
        <translation>圆点</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉形</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>From the page&apos;s left edge</source>
        <translation>到页面左边缘的距离</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the page&apos;s top edge</source>
        <translation>到页面上边缘的距离</translation>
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
        <translation>半径；两个半径相等时同时设置</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>The second radius alone</source>
        <translation>仅设置第二个半径</translation>
    </message>
    <message>
        <source>Ry</source>
        <translation>Ry</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Angle, clockwise</source>
        <translation>角度（顺时针）</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Where it starts, clockwise</source>
        <translation>起始角度（顺时针）</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>How far it runs, clockwise</source>
        <translation>扫过的角度（顺时针）</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>圆心角</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>The first point&apos;s angle, clockwise</source>
        <translation>第一个顶点的角度（顺时针）</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>角数</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>角的数量</translation>
    </message>
    <message>
        <source>How far the sides are drawn in</source>
        <translation>各边向内凹进的程度</translation>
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
        <translation>标记</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size across</source>
        <translation>标记的宽度</translation>
    </message>
    <message>
        <source>The radius of its arc</source>
        <translation>弧线的半径</translation>
    </message>
    <message>
        <source>From the first point to the line; negative for the other side</source>
        <translation>第一点到尺寸线的距离；负值表示另一侧</translation>
    </message>
    <message>
        <source>The most decimals shown</source>
        <translation>最多显示的小数位数</translation>
    </message>
    <message>
        <source>A label of your own: &lt;&gt; stands for the measure, %%c for Ø, %%p for ± and %%d for °</source>
        <translation>自定义标注文字：&lt;&gt; 表示测量值，%%c 表示 Ø，%%p 表示 ±，%%d 表示 °</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数位</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>圆角</translation>
    </message>
</context>
<context>
    <name>ShapeHandles</name>
    <message>
        <source>Change shape</source>
        <translation>更改形状</translation>
    </message>
</context>
<context>
    <name>Snap</name>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>象限点</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>垂足</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切点</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>参考线</translation>
    </message>
    <message>
        <source>On path</source>
        <translation>路径上</translation>
    </message>
    <message>
        <source>In line</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Whole pixel</source>
        <translation>整像素</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等轴测</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平直</translation>
    </message>
    <message>
        <source>Gouraud</source>
        <translation>高洛德</translation>
    </message>
    <message>
        <source>Per pixel</source>
        <translation>逐像素</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>挤出体</translation>
    </message>
    <message>
        <source>Revolution</source>
        <translation>回转体</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥体</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>圆环体</translation>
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
        <translation>线框</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形体</translation>
    </message>
    <message>
        <source>Depth, from front to back</source>
        <translation>从前到后的深度</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The radius of the tube, as a part of the whole radius</source>
        <translation>圆管半径占整体半径的比例</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>圆管</translation>
    </message>
    <message>
        <source>From the upright axis to the left of the outline</source>
        <translation>竖直轴到轮廓左侧的距离</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>How far the outline is revolved</source>
        <translation>轮廓回转的角度</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>回转角</translation>
    </message>
    <message>
        <source>Yaw, about its upright axis</source>
        <translation>偏航，绕竖直轴转动</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航</translation>
    </message>
    <message>
        <source>Pitch, which shows its top</source>
        <translation>俯仰，可露出顶面</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰</translation>
    </message>
    <message>
        <source>Roll, clockwise</source>
        <translation>滚转（顺时针）</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>How far away the eye is, in radii of the solid</source>
        <translation>视点的距离，以实体半径为单位</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Towards the front of its group</source>
        <translation>向所在组前方移动的距离</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>Spin, in degrees a second</source>
        <translation>自转，单位为度每秒</translation>
    </message>
    <message>
        <source>Spin °/s</source>
        <translation>自转 °/s</translation>
    </message>
    <message>
        <source>Where the light is worked out</source>
        <translation>光照的计算方式</translation>
    </message>
    <message>
        <source>Facets in a full turn of a curve; 0 for automatic</source>
        <translation>曲线每一整圈的分段数；0 为自动</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Faces that meet at a larger angle keep a sharp edge</source>
        <translation>夹角大于此值的面之间保留锐边</translation>
    </message>
    <message>
        <source>Crease</source>
        <translation>折痕角</translation>
    </message>
    <message>
        <source>How much of its colour shows without light</source>
        <translation>无光照时显现自身颜色的程度</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>How much light it scatters</source>
        <translation>散射光线的程度</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>How bright its highlights are</source>
        <translation>高光的亮度</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>高光</translation>
    </message>
    <message>
        <source>How tight its highlights are</source>
        <translation>高光的集中程度</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>光泽度</translation>
    </message>
    <message>
        <source>How many times the fill repeats across each side</source>
        <translation>填充在每一面上的重复次数</translation>
    </message>
    <message>
        <source>Texture repeats</source>
        <translation>纹理重复</translation>
    </message>
</context>
<context>
    <name>SolidEdits</name>
    <message>
        <source>Select a shape, a path or a text to make a solid of.</source>
        <translation>请选择要生成实体的形状、路径或文本。</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>回转</translation>
    </message>
    <message>
        <source>Insert solid: %1</source>
        <translation>插入实体：%1</translation>
    </message>
    <message>
        <source>An imported model has no flat outline to go back to.</source>
        <translation>导入的模型没有可还原的平面轮廓。</translation>
    </message>
    <message>
        <source>Make flat</source>
        <translation>转为平面</translation>
    </message>
    <message>
        <source>Select two or more solids, shapes or texts to combine.</source>
        <translation>请选择至少两个要合并的实体、形状或文本。</translation>
    </message>
    <message>
        <source>Combine solids</source>
        <translation>合并实体</translation>
    </message>
</context>
<context>
    <name>SolidTool</name>
    <message>
        <source>Turn solid</source>
        <translation>转动实体</translation>
    </message>
    <message>
        <source>Shift makes it as high as it is wide · Alt draws from the centre · Esc cancels</source>
        <translation>Shift 使宽高相等 · Alt 从中心绘制 · Esc 取消</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn it · Shift keeps to steps of 15° · Alt rolls it</source>
        <translation>拖动或用方向键转动 · Shift 以 15° 步进 · Alt 滚转</translation>
    </message>
    <message>
        <source>Choose Extrude or Revolve in the inspector to make a solid of the selection</source>
        <translation>在属性面板中选择“挤出”或“回转”，将所选对象生成实体</translation>
    </message>
    <message>
        <source>Drag to insert a solid: %1 · Drag a solid to turn it · Click a shape or a text to extrude or revolve it</source>
        <translation>拖动以插入实体：%1 · 拖动实体可转动 · 单击形状或文本可挤出或回转</translation>
    </message>
</context>
<context>
    <name>StarTool</name>
    <message>
        <source>Draw star</source>
        <translation>绘制星形</translation>
    </message>
    <message>
        <source>Draw regular polygon</source>
        <translation>绘制正多边形</translation>
    </message>
    <message>
        <source>Drag from the centre to a corner, or click each</source>
        <translation>从中心拖到顶点，或依次单击这两点</translation>
    </message>
    <message>
        <source>Shift keeps to steps of 15° · Alt aims at a side&apos;s middle</source>
        <translation>Shift 以 15° 步进 · Alt 改为指定边的中点</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>the file expands to more than the limit of %1 elements</source>
        <translation>文件展开后超出了 %1 个元素的上限</translation>
    </message>
    <message>
        <source>something that the file refers to is not in it, or is of the wrong kind</source>
        <translation>文件引用的内容不在文件中，或类型有误</translation>
    </message>
    <message>
        <source>a reference to a part of another file was not followed</source>
        <translation>未加载对其他文件中部分内容的引用</translation>
    </message>
    <message>
        <source>the spread of a shadow was ignored</source>
        <translation>已忽略阴影的扩展</translation>
    </message>
    <message>
        <source>a filter that is neither a blur nor a drop shadow was ignored</source>
        <translation>已忽略模糊和投影以外的滤镜</translation>
    </message>
    <message>
        <source>a filter that repeats its source was ignored</source>
        <translation>已忽略重复其源图形的滤镜</translation>
    </message>
    <message>
        <source>an embedded image could not be read, and was left out</source>
        <translation>无法读取某个嵌入的图像，已略去</translation>
    </message>
    <message>
        <source>the linked image “%1” could not be read, and was left out</source>
        <translation>无法读取链接的图像“%1”，已略去</translation>
    </message>
    <message>
        <source>an object was too large to hold, and was left out</source>
        <translation>有对象过大而无法容纳，已略去</translation>
    </message>
    <message>
        <source>the drawing&apos;s width and height must be greater than zero</source>
        <translation>图稿的宽度和高度必须大于零</translation>
    </message>
    <message>
        <source>the page&apos;s size was past its limit, so the drawing was scaled to fit</source>
        <translation>页面尺寸超出上限，已相应缩小图稿</translation>
    </message>
    <message>
        <source>a &lt;%1&gt; has an error in its data, and was drawn only up to it</source>
        <translation>某个 &lt;%1&gt; 的数据有误，只绘制了出错位置之前的部分</translation>
    </message>
    <message>
        <source>HTML in a &lt;foreignObject&gt; was replaced by the file&apos;s plain fallback</source>
        <translation>&lt;foreignObject&gt; 中的 HTML 已替换为文件中的普通备用内容</translation>
    </message>
    <message>
        <source>a value of “%1” was past its limit, and was brought within it</source>
        <translation>“%1”的某个值超出限制，已调整到范围之内</translation>
    </message>
    <message>
        <source>a selector in a style sheet was not understood, and was ignored</source>
        <translation>无法解析样式表中的某个选择器，已忽略</translation>
    </message>
    <message>
        <source>text that flows in a shape was wrapped in that shape’s box</source>
        <translation>在形状内排列的文本已改为在该形状的外框内换行</translation>
    </message>
    <message>
        <source>a clip, mask or filter on a part of a text was ignored</source>
        <translation>已忽略作用于部分文本的裁剪、蒙版或滤镜</translation>
    </message>
    <message>
        <source>a direction forced on a part of a line of text was not kept</source>
        <translation>未保留对行内部分文本强制指定的方向</translation>
    </message>
    <message>
        <source>the file&apos;s entities expand to more than the limit of %1 characters</source>
        <translation>文件的 XML 实体展开后超出了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>the file ends before &lt;%1&gt; is closed</source>
        <translation>文件在 &lt;%1&gt; 闭合之前就已结束</translation>
    </message>
    <message>
        <source>this is not well-formed XML: %1</source>
        <translation>这不是格式正确的 XML：%1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 elements</source>
        <translation>文件超出了 %1 个元素的上限</translation>
    </message>
    <message>
        <source>this is not an SVG file: it starts with &lt;%1&gt;</source>
        <translation>这不是 SVG 文件：其开头为 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the namespace of &lt;svg&gt; is not http://www.w3.org/2000/svg</source>
        <translation>&lt;svg&gt; 的命名空间不是 http://www.w3.org/2000/svg</translation>
    </message>
    <message>
        <source>a style sheet or entity from outside the file was not read</source>
        <translation>未读取文件外部的样式表或 XML 实体</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not supported, and was left out</source>
        <translation>不支持 &lt;%1&gt;，已略去</translation>
    </message>
    <message>
        <source>“%1” is not supported, and was ignored</source>
        <translation>不支持“%1”，已忽略</translation>
    </message>
    <message>
        <source>a value of “%1” was not understood, and was ignored</source>
        <translation>无法解析“%1”的某个值，已忽略</translation>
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
        <translation>下标</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>上标</translation>
    </message>
    <message>
        <source>Align to where the writing starts</source>
        <translation>按书写起始侧对齐</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中对齐</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Justify</source>
        <translation>两端对齐</translation>
    </message>
    <message>
        <source>Anchor at the top</source>
        <translation>以顶部定位</translation>
    </message>
    <message>
        <source>Anchor in the middle</source>
        <translation>以中部定位</translation>
    </message>
    <message>
        <source>Anchor on the baseline</source>
        <translation>以基线定位</translation>
    </message>
    <message>
        <source>Anchor at the bottom</source>
        <translation>以底部定位</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>小型大写字母</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>字偶距调整</translation>
    </message>
    <message>
        <source>Vertical Writing</source>
        <translation>竖排</translation>
    </message>
    <message>
        <source>Flip on Path</source>
        <translation>在路径上翻转</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Change wrapping width</source>
        <translation>更改换行宽度</translation>
    </message>
    <message>
        <source>Cut text</source>
        <translation>剪切文本</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>粘贴文本</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>verb: enter text</comment>
        <translation>输入</translation>
    </message>
    <message>
        <source>Click where a text should start, or in a text to edit it · Drag out a box for it to wrap in</source>
        <translation>单击指定文本起点，或单击已有文本进行编辑 · 拖出文本框可自动换行</translation>
    </message>
    <message>
        <source>Type the text · Enter starts a new line · Esc finishes</source>
        <translation>输入文本 · Enter 换行 · Esc 完成</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Sans Serif</source>
        <extracomment>Font families, parted by commas, for the characters that the desktop&apos;s font lacks. They decide the forms of Han characters.</extracomment>
        <translation>Noto Sans CJK SC,Source Han Sans SC,Microsoft YaHei,PingFang SC,WenQuanYi Micro Hei</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Bricks</source>
        <translation>砖墙</translation>
    </message>
    <message>
        <source>Herringbone</source>
        <translation>人字纹</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>拼花地板</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>编织</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>铺路石</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂窝</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>鱼鳞</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>V 形纹</translation>
    </message>
    <message>
        <source>Greek key</source>
        <translation>回纹</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格栅</translation>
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
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>方格布</translation>
    </message>
    <message>
        <source>Houndstooth</source>
        <translation>千鸟格</translation>
    </message>
    <message>
        <source>Twill</source>
        <translation>斜纹</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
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
        <translation>雨丝</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>短线</translation>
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
        <translation>网点</translation>
    </message>
</context>
<context>
    <name>TilePane</name>
    <message>
        <source>Patterns</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Edit the pattern&apos;s cells</source>
        <translation>编辑图案的单元格</translation>
    </message>
    <message>
        <source>Edit cells</source>
        <translation>编辑图块</translation>
    </message>
    <message>
        <source>Colour of the cells</source>
        <translation>单元格颜色</translation>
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
        <translation>矢量图块</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>From this drawing</source>
        <translation>来自此图稿</translation>
    </message>
    <message>
        <source>Vector tile %L1</source>
        <translation>矢量图块 %L1</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Groups and tiles would lie more than %1 deep within each other, which cannot be saved.</source>
        <translation>组和图块的嵌套将超过 %1 层，无法保存。</translation>
    </message>
    <message>
        <source>A tile needs both a width and a height. Select something larger.</source>
        <translation>图块的宽度和高度都不能为零。请选择更大的对象。</translation>
    </message>
    <message>
        <source>The tile is ready. Select what should have it, and choose Tile as its paint.</source>
        <translation>图块已创建。请选择要应用的对象，再将其涂色设为“图块”。</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>编辑节点</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Arc by three points</source>
        <translation>三点圆弧</translation>
    </message>
    <message>
        <source>Arc by its centre</source>
        <translation>圆心圆弧</translation>
    </message>
    <message>
        <source>Elliptical arc</source>
        <translation>椭圆弧</translation>
    </message>
    <message>
        <source>Polygon and polyline</source>
        <translation>多边形和折线</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>正多边形</translation>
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
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Circle by its centre</source>
        <translation>圆心画圆</translation>
    </message>
    <message>
        <source>Solid box</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Solid sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Solid cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>Solid cone</source>
        <translation>圆锥体</translation>
    </message>
    <message>
        <source>Solid torus</source>
        <translation>圆环体</translation>
    </message>
    <message>
        <source>Bézier pen</source>
        <translation>贝塞尔钢笔</translation>
    </message>
    <message>
        <source>Freehand pencil</source>
        <translation>手绘铅笔</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Angular dimension</source>
        <translation>角度标注</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>油漆桶</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>What to snap to</source>
        <translation>吸附目标</translation>
    </message>
</context>
<context>
    <name>Transforming</name>
    <message>
        <source>That would make the selection smaller than %L1 px, or take it more than %L2 px from the page.</source>
        <translation>此操作会使所选对象小于 %L1 px，或距页面超过 %L2 px。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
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
        <translation>极细</translation>
    </message>
    <message>
        <source>Extra light</source>
        <translation>特细</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>细体</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常规</translation>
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
        <translation>粗体</translation>
    </message>
    <message>
        <source>Extra bold</source>
        <translation>特粗</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>极粗</translation>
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
        <translation>撤回此次编辑（Esc）</translation>
    </message>
    <message>
        <source>Keep this edit</source>
        <translation>保留此次编辑</translation>
    </message>
</context>
<context>
    <name>burin::AttributeField</name>
    <message>
        <source>Layer: %1</source>
        <translation>图层：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change layer effects</source>
        <translation>更改图层效果</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Kinds of paint, and hatches</source>
        <translation>涂色类型和影线</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>burin::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>burin::BitGridEditor</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>%1: click or drag, or use the arrow keys and Space</source>
        <translation>%1：单击或拖动，也可使用方向键和空格键</translation>
    </message>
    <message>
        <source>%1: columns</source>
        <translation>%1：列数</translation>
    </message>
    <message>
        <source>%1: rows</source>
        <translation>%1：行数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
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
        <translation>自动</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>The widest gap between lines that a fill does not leak through</source>
        <translation>线条之间不会使填充漏出的最大间隙</translation>
    </message>
    <message>
        <source>Close gaps</source>
        <translation>封闭间隙</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>泛洪</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>On pixels</source>
        <translation>像素填充</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>边界色</translation>
    </message>
    <message>
        <source>How far a colour may differ and still count as the same</source>
        <translation>颜色相差多少以内仍视为相同</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>4 ways</source>
        <translation>四连通</translation>
    </message>
    <message>
        <source>8 ways</source>
        <translation>八连通</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩散</translation>
    </message>
</context>
<context>
    <name>burin::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>图稿</translation>
    </message>
    <message>
        <source>There is not enough memory to draw this view, so the picture is out of date.</source>
        <translation>内存不足，无法绘制此视图，当前画面未更新。</translation>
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
        <translation>颜色的十六进制值或名称</translation>
    </message>
    <message>
        <source>Take a colour from the drawing</source>
        <translation>从图稿中吸取颜色</translation>
    </message>
    <message>
        <source>Saturation and value</source>
        <translation>饱和度和明度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>最近使用的颜色 %1</translation>
    </message>
    <message>
        <source>Keep this colour, and stop following the entry</source>
        <translation>保留此颜色，并取消与色样的链接</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消链接</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>已链接到“%1”</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
</context>
<context>
    <name>burin::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
</context>
<context>
    <name>burin::DrawingTabs</name>
    <message>
        <source>Open drawings</source>
        <translation>已打开的图稿</translation>
    </message>
    <message>
        <source>New drawing (Ctrl+N)</source>
        <translation>新建图稿（Ctrl+N）</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>关闭（Ctrl+W）</translation>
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
        <translation>“%1”已被移动或删除。如需保留图稿，请保存。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery, so save often: %1</source>
        <translation>无法备份未保存的内容以供恢复，请经常保存：%1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>“%1”已被其他程序更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The file was not reloaded. %1</source>
        <translation>未能重新加载文件。%1</translation>
    </message>
    <message>
        <source>This drawing was recovered. Save it to keep it.</source>
        <translation>此图稿已恢复。如需保留，请保存。</translation>
    </message>
    <message>
        <source>The drawing was not saved. Save As keeps both versions.</source>
        <translation>图稿未保存。使用“另存为”可同时保留两个版本。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Burin drawing (*.burin)</source>
        <translation>Burin 图稿 (*.burin)</translation>
    </message>
    <message>
        <source>The drawing was not saved. “%1” is open in another tab: close that, or choose another name.</source>
        <translation>未能保存图稿。“%1”已在另一个标签页中打开：请关闭该标签页，或另选文件名。</translation>
    </message>
    <message>
        <source>Saving “%1”</source>
        <translation>保存“%1”</translation>
    </message>
    <message>
        <source>The drawing was not saved. %1</source>
        <translation>未能保存图稿。%1</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>已取消保存。</translation>
    </message>
</context>
<context>
    <name>burin::Editor</name>
    <message>
        <source>That was not done, because it would give numbers that are too large to keep.</source>
        <translation>此操作会产生过大而无法保存的数值，因此未执行。</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it, or choose another layer, to draw.</source>
        <translation>“%1”已隐藏。请将其显示或选择其他图层后再绘制。</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it, or choose another layer, to draw.</source>
        <translation>“%1”已锁定。请将其解锁或选择其他图层后再绘制。</translation>
    </message>
</context>
<context>
    <name>burin::EntryGrid</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
</context>
<context>
    <name>burin::ExportDialog</name>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>%1 frames, at %2 a second</source>
        <translation>%1 帧，每秒 %2 帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>序列帧</translation>
    </message>
    <message>
        <source>A numbered PNG file for each frame</source>
        <translation>每帧一个带编号的 PNG 文件</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>位图</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>矢量</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>可编辑</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Still at</source>
        <translation>静帧时刻</translation>
    </message>
    <message>
        <source>The time that the picture shows</source>
        <translation>图片所呈现的时刻</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>图稿</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The layers to export</source>
        <translation>要导出的图层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Page&apos;s</source>
        <translation>同页面</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>底色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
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
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Pixels to a px</source>
        <translation>每 px 的像素数</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Pixels to an inch</source>
        <translation>每英寸的像素数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消（Esc）</translation>
    </message>
    <message>
        <source>Choose a file and export to it (Enter)</source>
        <translation>选择文件并导出（Enter）</translation>
    </message>
    <message>
        <source>Preparing the export</source>
        <translation>准备导出</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>无法导出：%1。</translation>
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
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>burin::HistoryList</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>burin::ImageDropper</name>
    <message>
        <source>The image without its key</source>
        <translation>未应用色度键的图像</translation>
    </message>
    <message>
        <source>Click the colour to take away</source>
        <translation>单击要去除的颜色</translation>
    </message>
</context>
<context>
    <name>burin::Inspector</name>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Cap, join</source>
        <translation>端点/连接</translation>
    </message>
    <message>
        <source>New objects</source>
        <translation>新对象</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>未选择对象</translation>
    </message>
    <message>
        <source>%L1 objects</source>
        <translation>%L1 个对象</translation>
    </message>
</context>
<context>
    <name>burin::InspectorSection</name>
    <message>
        <source>%1: fold or unfold</source>
        <translation>%1：折叠或展开</translation>
    </message>
</context>
<context>
    <name>burin::LayerTree</name>
    <message>
        <source>Layers and objects</source>
        <translation>图层和对象</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
        <translation>图层</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Delete the Selected Objects (Del)</source>
        <translation>删除所选对象（Del）</translation>
    </message>
</context>
<context>
    <name>burin::LightList</name>
    <message>
        <source>Add a light</source>
        <translation>添加光源</translation>
    </message>
    <message>
        <source>Lights: mixed. These are the backmost’s.</source>
        <translation>光源不一致，此处为最底层实体的光源。</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>Light %1: colour</source>
        <translation>光源 %1：颜色</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>平行光</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点光源</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Light %1: intensity</source>
        <translation>光源 %1：强度</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Light %1: to the right, in radii of the solid</source>
        <translation>光源 %1：向右的距离，以实体半径为单位</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Light %1: upwards, in radii of the solid</source>
        <translation>光源 %1：向上的距离，以实体半径为单位</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Light %1: towards you, in radii of the solid</source>
        <translation>光源 %1：朝向观察者的距离，以实体半径为单位</translation>
    </message>
    <message>
        <source>Light %1: remove</source>
        <translation>光源 %1：删除</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>更改光源</translation>
    </message>
</context>
<context>
    <name>burin::ListPopup</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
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
        <translation>未能打开文件。%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>“%1” was not recovered. %2</source>
        <translation>未能恢复“%1”。%2</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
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
        <translation>Burin 手册</translation>
    </message>
    <message>
        <source>Search the manual (Ctrl+F)</source>
        <translation>搜索手册（Ctrl+F）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The manual is not in %1.</source>
        <translation>在 %1 中找不到手册。</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>没有包含这些词的页面。</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退（Alt+Left）</translation>
    </message>
</context>
<context>
    <name>burin::MotionSection</name>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>设置速度</translation>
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
        <translation>速度：每秒向右移动的距离</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Velocity: how far down it goes in a second</source>
        <translation>速度：每秒向下移动的距离</translation>
    </message>
    <message>
        <source>Off edges</source>
        <translation>仅边缘</translation>
    </message>
    <message>
        <source>Objects too</source>
        <translation>含对象</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Carried by its group</source>
        <translation>随所在组运动</translation>
    </message>
    <message>
        <source>Change loop</source>
        <translation>更改循环</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Loop: its duration in seconds</source>
        <translation>循环：时长（秒）</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Loop: frames a second</source>
        <translation>循环：每秒帧数</translation>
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
        <translation>设为无缝</translation>
    </message>
    <message>
        <source>Adjust velocities and spins so that the loop ends as it starts</source>
        <translation>调整速度和自转，使循环首尾衔接</translation>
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
        <translation>页面</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>页面尺寸</translation>
    </message>
    <message>
        <source>Resize page</source>
        <translation>调整页面尺寸</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Turn page</source>
        <translation>更改页面方向</translation>
    </message>
    <message>
        <source>Fit the page to the drawing</source>
        <translation>页面适应图稿</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>页面宽度</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Page height</source>
        <translation>页面高度</translation>
    </message>
    <message>
        <source>Change page colour</source>
        <translation>更改页面颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>更改单位</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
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
        <translation>比例：实物是图上尺寸的多少倍</translation>
    </message>
    <message>
        <source>Change scale</source>
        <translation>更改比例</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Grid: spacing</source>
        <translation>网格：间距</translation>
    </message>
    <message>
        <source>Change grid</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>主线</translation>
    </message>
    <message>
        <source>Grid: lines from one stronger line to the next</source>
        <translation>网格：每隔多少格显示一条主线</translation>
    </message>
</context>
<context>
    <name>burin::PaintPane</name>
    <message>
        <source>Hatches</source>
        <translation>影线</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂色</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Angle, clockwise</source>
        <translation>角度（顺时针）</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Origin, across</source>
        <translation>原点的水平位置</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>原点 X</translation>
    </message>
    <message>
        <source>Origin, down</source>
        <translation>原点的垂直位置</translation>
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
        <translation>%1：颜色的十六进制值或名称</translation>
    </message>
    <message>
        <source>%1: alpha</source>
        <translation>%1：Alpha</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：无</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>burin::PalettePanel</name>
    <message>
        <source>The entry&apos;s colour</source>
        <translation>色样的颜色</translation>
    </message>
    <message>
        <source>The entry&apos;s name (F2)</source>
        <translation>色样的名称（F2）</translation>
    </message>
    <message>
        <source>Click to fill · Shift-click to stroke
Double-click to edit · Drag to move</source>
        <translation>单击填充 · Shift+单击描边
双击编辑 · 拖动以移动</translation>
    </message>
    <message>
        <source>More commands for the palette</source>
        <translation>更多调色板命令</translation>
    </message>
    <message>
        <source>This drawing has no palette yet. Whatever you paint with an entry changes when you edit that entry.</source>
        <translation>此图稿还没有调色板。编辑色样时，所有使用该色样的内容都会随之改变。</translation>
    </message>
    <message>
        <source>Start with a built-in palette</source>
        <translation>从内置调色板开始</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Click to fill · Shift-click to stroke</source>
        <translation>单击填充 · Shift+单击描边</translation>
    </message>
</context>
<context>
    <name>burin::PenPolygonEditor</name>
    <message>
        <source>The pen&apos;s corners. Space takes the next, arrow keys move it, Delete removes it</source>
        <translation>笔尖的顶点。空格键选择下一个，方向键移动，Delete 删除</translation>
    </message>
    <message>
        <source>Drag a corner. Click to add one; right-click to remove one.</source>
        <translation>拖动顶点。单击可添加，右键单击可删除。</translation>
    </message>
</context>
<context>
    <name>burin::PixelInspector</name>
    <message>
        <source>Pixel inspector</source>
        <translation>像素检查器</translation>
    </message>
    <message>
        <source>Point at a pixel of the page</source>
        <translation>请指向页面上的像素</translation>
    </message>
    <message>
        <source>The page has too many pixels</source>
        <translation>页面像素过多</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
    </message>
    <message>
        <source>With fewer colours</source>
        <translation>减色后</translation>
    </message>
    <message>
        <source>All that lies behind</source>
        <translation>下方所有内容</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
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
        <translation>所选对象的左边缘</translation>
    </message>
    <message>
        <source>Top edge of the selection</source>
        <translation>所选对象的上边缘</translation>
    </message>
    <message>
        <source>Angle of the selection, clockwise</source>
        <translation>所选对象的角度（顺时针）</translation>
    </message>
    <message>
        <source>Width of the selection, without its stroke</source>
        <translation>所选对象的宽度，不含描边</translation>
    </message>
    <message>
        <source>Height of the selection, without its stroke</source>
        <translation>所选对象的高度，不含描边</translation>
    </message>
    <message>
        <source>Keep the proportions</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>%L1 points · %2</source>
        <translation>%L1 个节点 · %2</translation>
    </message>
    <message>
        <source>%L1 objects · %2</source>
        <translation>%L1 个对象 · %2</translation>
    </message>
</context>
<context>
    <name>burin::Player</name>
    <message>
        <source>Nothing moves yet. Drag an arrow from an object with the Motion tool (V).</source>
        <translation>还没有运动的对象。请用运动工具（V）从对象上拖出箭头。</translation>
    </message>
    <message>
        <source>There is not enough memory to play the drawing.</source>
        <translation>内存不足，无法播放图稿。</translation>
    </message>
</context>
<context>
    <name>burin::PointSection</name>
    <message>
        <source>Points</source>
        <translation>节点</translation>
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
        <translation>所选节点的 X 坐标</translation>
    </message>
    <message>
        <source>Y of the chosen points</source>
        <translation>所选节点的 Y 坐标</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>%L1 of %L2 chosen</source>
        <translation>已选 %L1 个，共 %L2 个</translation>
    </message>
</context>
<context>
    <name>burin::PreferencesDialog</name>
    <message>
        <source>How far an arrow key moves the selection</source>
        <translation>每按一次方向键，所选对象移动的距离</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Applies when Burin next starts.</source>
        <translation>下次启动 Burin 时生效。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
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
        <translation>缩放</translation>
    </message>
    <message>
        <source>Offer examples and recent files</source>
        <translation>显示示例和最近的文件</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Unit of new drawings</source>
        <translation>新图稿的单位</translation>
    </message>
    <message>
        <source>Arrow keys nudge by</source>
        <translation>方向键微移距离</translation>
    </message>
    <message>
        <source>The mouse wheel</source>
        <translation>鼠标滚轮</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>启动时</translation>
    </message>
</context>
<context>
    <name>burin::ReductionFields</name>
    <message>
        <source>Bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>The colours of exported pictures and of the pixel preview</source>
        <translation>导出图片和像素预览所用的颜色</translation>
    </message>
    <message>
        <source>How many colours, from 2 to 256</source>
        <translation>颜色数，2 到 256</translation>
    </message>
    <message>
        <source>Bits of grey, from 1 to 8: 3 bits give 8 levels</source>
        <translation>灰度位数，1 到 8：3 位即 8 级灰阶</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>无抖动</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>有序</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>扩散</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>无抖动</translation>
    </message>
    <message>
        <source>Ordered dithering</source>
        <translation>有序抖动</translation>
    </message>
    <message>
        <source>Dithering by error diffusion</source>
        <translation>误差扩散抖动</translation>
    </message>
    <message>
        <source>Not possible: %1.</source>
        <translation>无法执行：%1。</translation>
    </message>
    <message>
        <source>Change export colours</source>
        <translation>更改导出颜色</translation>
    </message>
</context>
<context>
    <name>burin::RepeatPanel</name>
    <message>
        <source>Repeat</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Turn the copies</source>
        <translation>旋转副本</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>How many, with the original; in a grid, how many across</source>
        <translation>数量，含原对象；在网格阵列中为列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many down</source>
        <translation>垂直方向的数量</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>总角度</translation>
    </message>
    <message>
        <source>The angle from the first to the last, clockwise</source>
        <translation>从第一个到最后一个的角度（顺时针）</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步距</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From one to the next, across</source>
        <translation>相邻副本的水平步距</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>From one to the next, down</source>
        <translation>相邻副本的垂直步距</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centre of the circle: X</source>
        <translation>环形阵列的中心：X</translation>
    </message>
    <message>
        <source>Centre of the circle: Y</source>
        <translation>环形阵列的中心：Y</translation>
    </message>
    <message>
        <source>Turn each copy with the circle</source>
        <translation>使每个副本随圆周旋转</translation>
    </message>
    <message>
        <source>One repeat makes at most %L1 objects, counting those in groups.</source>
        <translation>一次阵列最多生成 %L1 个对象（含组内对象）。</translation>
    </message>
</context>
<context>
    <name>burin::Ruler</name>
    <message>
        <source>Ruler: drag a guide out of it</source>
        <translation>标尺：可从中拖出参考线</translation>
    </message>
</context>
<context>
    <name>burin::ShapeSection</name>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>&lt;&gt; stands for the measure</source>
        <translation>&lt;&gt; 表示测量值</translation>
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
        <translation>拖动以调整高度分配</translation>
    </message>
</context>
<context>
    <name>burin::SolidSection</name>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Surface and lights</source>
        <translation>表面和光源</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Give the selection a depth</source>
        <translation>为所选对象添加深度</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>回转</translation>
    </message>
    <message>
        <source>Revolve the selection about its left side</source>
        <translation>将所选对象绕其左侧回转</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Change solid</source>
        <translation>更改实体</translation>
    </message>
</context>
<context>
    <name>burin::StartScreen</name>
    <message>
        <source>Show this at the start</source>
        <translation>启动时显示</translation>
    </message>
    <message>
        <source>Or pick a tool and draw</source>
        <translation>或选择工具开始绘制</translation>
    </message>
    <message>
        <source>Open a .burin or SVG file</source>
        <translation>打开 .burin 或 SVG 文件</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
    <message>
        <source>Welcome to Burin</source>
        <translation>欢迎使用 Burin</translation>
    </message>
    <message>
        <source>Blank page</source>
        <translation>空白页面</translation>
    </message>
    <message>
        <source>Start with a blank page</source>
        <translation>从空白页面开始</translation>
    </message>
    <message>
        <source>Open a copy of the example “%1”</source>
        <translation>打开示例“%1”的副本</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
</context>
<context>
    <name>burin::StopBar</name>
    <message>
        <source>Mixed: click to make them alike</source>
        <translation>不一致：单击以统一</translation>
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
        <translation>字宽</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Letter gap</source>
        <translation>字距</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Word gap</source>
        <translation>词距</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Offset along the path</source>
        <translation>沿路径偏移</translation>
    </message>
</context>
<context>
    <name>burin::TransformPanel</name>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>向右移动的距离</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>向下移动的距离</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Scale the width</source>
        <translation>缩放宽度</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Scale the height</source>
        <translation>缩放高度</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>Rotate clockwise by</source>
        <translation>顺时针旋转的角度</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>斜切</translation>
    </message>
    <message>
        <source>Slide the bottom to the right</source>
        <translation>将底边向右斜切</translation>
    </message>
    <message>
        <source>Slide the right side down</source>
        <translation>将右边向下斜切</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Centre of the transform: X</source>
        <translation>变换中心：X</translation>
    </message>
    <message>
        <source>Centre of the transform: Y</source>
        <translation>变换中心：Y</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再次</translation>
    </message>
    <message>
        <source>Keep this edit, and make it once more</source>
        <translation>保留此次编辑，并再执行一次</translation>
    </message>
</context>
<context>
    <name>burin::TreeView</name>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Hide (Ctrl+H)</source>
        <translation>隐藏（Ctrl+H）</translation>
    </message>
    <message>
        <source>Show (Ctrl+H)</source>
        <translation>显示（Ctrl+H）</translation>
    </message>
    <message>
        <source>Unlock (Ctrl+L)</source>
        <translation>解锁（Ctrl+L）</translation>
    </message>
    <message>
        <source>Lock (Ctrl+L)</source>
        <translation>锁定（Ctrl+L）</translation>
    </message>
</context>
</TS>
