<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Alignment</name>
    <message>
        <source>Align Left Edges</source>
        <translation>왼쪽 정렬</translation>
    </message>
    <message>
        <source>Align Centres Across</source>
        <translation>가로 가운데 정렬</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>오른쪽 정렬</translation>
    </message>
    <message>
        <source>Align Top Edges</source>
        <translation>위쪽 정렬</translation>
    </message>
    <message>
        <source>Align Centres Down</source>
        <translation>세로 가운데 정렬</translation>
    </message>
    <message>
        <source>Align Bottom Edges</source>
        <translation>아래쪽 정렬</translation>
    </message>
    <message>
        <source>Distribute Gaps Across</source>
        <translation>가로 간격 분배</translation>
    </message>
    <message>
        <source>Distribute Gaps Down</source>
        <translation>세로 간격 분배</translation>
    </message>
    <message>
        <source>Distribute Centres Across</source>
        <translation>가로 중심 분배</translation>
    </message>
    <message>
        <source>Distribute Centres Down</source>
        <translation>세로 중심 분배</translation>
    </message>
</context>
<context>
    <name>AngleTool</name>
    <message>
        <source>Click within the angle that you mean, where its arc goes · Esc cancels</source>
        <translation>측정할 각 안에서 호를 놓을 위치 클릭 · Esc: 취소</translation>
    </message>
    <message>
        <source>Click the second line · Esc cancels</source>
        <translation>두 번째 선 클릭 · Esc: 취소</translation>
    </message>
    <message>
        <source>Click two lines or an arc; or the vertex, and then a point on each arm</source>
        <translation>두 선이나 호를 클릭하거나, 꼭짓점과 각 변 위의 점을 차례로 클릭</translation>
    </message>
    <message>
        <source>Click a point on the first arm · Esc cancels</source>
        <translation>첫 번째 변 위의 점 클릭 · Esc: 취소</translation>
    </message>
    <message>
        <source>Click a point on the second arm · Esc cancels</source>
        <translation>두 번째 변 위의 점 클릭 · Esc: 취소</translation>
    </message>
</context>
<context>
    <name>Antialiasing</name>
    <message>
        <source>Exact</source>
        <translation>정밀</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>면적</translation>
    </message>
    <message>
        <source>Supersample</source>
        <translation>슈퍼샘플링</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>가중</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>원뿔</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>가우시안</translation>
    </message>
    <message>
        <source>LCD</source>
        <translation>LCD</translation>
    </message>
    <message>
        <source>None (pixel mode)</source>
        <translation>없음(픽셀 모드)</translation>
    </message>
</context>
<context>
    <name>ArcTool</name>
    <message>
        <source>Draw arc</source>
        <translation>호 그리기</translation>
    </message>
    <message>
        <source>Drag from one end of the arc to the other, or click each end</source>
        <translation>호의 한쪽 끝에서 다른 끝까지 드래그하거나 양 끝을 클릭</translation>
    </message>
    <message>
        <source>Place the other end · Shift keeps to steps of 15° · Alt draws from the middle · Esc cancels</source>
        <translation>다른 끝 지정 · Shift: 15° 단위 · Alt: 가운데에서 그리기 · Esc: 취소</translation>
    </message>
    <message>
        <source>Click a point on the arc · Shift keeps its angle to steps of 45° · Esc cancels</source>
        <translation>호 위의 점 클릭 · Shift: 중심각 45° 단위 · Esc: 취소</translation>
    </message>
</context>
<context>
    <name>ArrowField</name>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>%1: size, in widths (6x) or as a length (3mm)</source>
        <translation>%1: 크기. 두께의 배수(6x) 또는 길이(3mm)</translation>
    </message>
    <message>
        <source>%1: size follows the width</source>
        <translation>%1: 크기를 두께에 연동</translation>
    </message>
    <message>
        <source>Swap the arrowheads</source>
        <translation>화살촉 맞바꾸기</translation>
    </message>
</context>
<context>
    <name>ArrowTool</name>
    <message>
        <source>Draw arrow</source>
        <translation>화살표 그리기</translation>
    </message>
    <message>
        <source>Drag from an arrow&apos;s tail to its head, or click each</source>
        <translation>화살표의 꼬리에서 머리까지 드래그하거나 각각 클릭</translation>
    </message>
</context>
<context>
    <name>Arrowhead</name>
    <message>
        <source>No arrowhead</source>
        <translation>화살촉 없음</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열린 화살촉</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>스텔스</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>반쪽</translation>
    </message>
    <message>
        <source>Hollow triangle</source>
        <translation>빈 삼각형</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>마름모</translation>
    </message>
    <message>
        <source>Hollow diamond</source>
        <translation>빈 마름모</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>정사각형</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>막대</translation>
    </message>
</context>
<context>
    <name>Attribute</name>
    <message>
        <source>Opacity</source>
        <translation>불투명도</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>페인트</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>두께</translation>
    </message>
    <message>
        <source>Hairline</source>
        <translation>헤어라인</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>파선</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>펜</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>끝 모양</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>이음</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Miter limit</source>
        <translation>마이터 한계</translation>
    </message>
    <message>
        <source>Start arrow</source>
        <translation>시작 화살촉</translation>
    </message>
    <message>
        <source>End arrow</source>
        <translation>끝 화살촉</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Over stroke</source>
        <translation>획 위에</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>글꼴</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>굵기</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>기울임꼴</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>밑줄</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>취소선</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>첨자</translation>
    </message>
    <message>
        <source>Width scale</source>
        <translation>장평</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>자간</translation>
    </message>
    <message>
        <source>Word spacing</source>
        <translation>단어 간격</translation>
    </message>
    <message>
        <source>Baseline shift</source>
        <translation>기준선 이동</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>커닝</translation>
    </message>
    <message>
        <source>Small capitals</source>
        <translation>작은 대문자</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>기준점</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>행간</translation>
    </message>
    <message>
        <source>Wrapping width</source>
        <translation>줄 바꿈 너비</translation>
    </message>
    <message>
        <source>Vertical writing</source>
        <translation>세로쓰기</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Offset along the path</source>
        <translation>패스 위 오프셋</translation>
    </message>
    <message>
        <source>Other side of the path</source>
        <translation>패스 반대쪽</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>흐림</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>그림자</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>혼합</translation>
    </message>
    <message>
        <source>Source ×</source>
        <translation>소스 ×</translation>
    </message>
    <message>
        <source>Dest. ×</source>
        <translation>대상 ×</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>격리</translation>
    </message>
    <message>
        <source>Crisp edges</source>
        <translation>선명한 가장자리</translation>
    </message>
    <message>
        <source>Butt cap</source>
        <translation>평평한 끝</translation>
    </message>
    <message>
        <source>Round cap</source>
        <translation>둥근 끝</translation>
    </message>
    <message>
        <source>Square cap</source>
        <translation>사각 끝</translation>
    </message>
    <message>
        <source>Non-zero</source>
        <translation>0이 아님</translation>
    </message>
    <message>
        <source>Even-odd</source>
        <translation>홀짝</translation>
    </message>
    <message>
        <source>Miter join</source>
        <translation>마이터 이음</translation>
    </message>
    <message>
        <source>Round join</source>
        <translation>둥근 이음</translation>
    </message>
    <message>
        <source>Bevel join</source>
        <translation>베벨 이음</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>가운데</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>안쪽</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>바깥쪽</translation>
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
        <translation>앤티앨리어싱: %1, 선형 광</translation>
    </message>
    <message>
        <source>Antialiasing: %1</source>
        <translation>앤티앨리어싱: %1</translation>
    </message>
    <message>
        <source>%1: click to fill, Shift-click to stroke</source>
        <translation>%1: 클릭하면 채우기, Shift+클릭하면 획에 적용</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>How edges are smoothed</source>
        <translation>가장자리를 매끄럽게 하는 방법</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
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
        <translation>소스 색상</translation>
    </message>
    <message>
        <source>1 − source colour</source>
        <translation>1 − 소스 색상</translation>
    </message>
    <message>
        <source>Source alpha</source>
        <translation>소스 알파</translation>
    </message>
    <message>
        <source>1 − source alpha</source>
        <translation>1 − 소스 알파</translation>
    </message>
    <message>
        <source>Destination colour</source>
        <translation>대상 색상</translation>
    </message>
    <message>
        <source>1 − destination colour</source>
        <translation>1 − 대상 색상</translation>
    </message>
    <message>
        <source>Destination alpha</source>
        <translation>대상 알파</translation>
    </message>
    <message>
        <source>1 − destination alpha</source>
        <translation>1 − 대상 알파</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>곱하기</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>스크린</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>오버레이</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>어둡게 하기</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>밝게 하기</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>색상 닷지</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>색상 번</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>하드 라이트</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>소프트 라이트</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>채도</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>광도</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>더하기</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>By factors</source>
        <translation>계수 지정</translation>
    </message>
</context>
<context>
    <name>BoxHandles</name>
    <message>
        <source>Scale</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>기울이기</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Drag to scale · Shift keeps the proportions · Alt works from the centre</source>
        <translation>드래그하여 크기 조절 · Shift: 비율 유지 · Alt: 중심 기준</translation>
    </message>
    <message>
        <source>Drag to skew · Shift takes steps of 15° · Alt works from the centre</source>
        <translation>드래그하여 기울이기 · Shift: 15° 단위 · Alt: 중심 기준</translation>
    </message>
    <message>
        <source>Drag to move the centre of turns, flips and circles of copies</source>
        <translation>드래그하여 회전, 뒤집기, 원형 반복의 중심 이동</translation>
    </message>
    <message>
        <source>Drag to rotate · Shift takes steps of 15°</source>
        <translation>드래그하여 회전 · Shift: 15° 단위</translation>
    </message>
    <message>
        <source>Drag to rotate · Shift takes steps of 15° · Click to switch between scaling and skewing</source>
        <translation>드래그하여 회전 · Shift: 15° 단위 · 클릭하여 크기 조절과 기울이기 전환</translation>
    </message>
</context>
<context>
    <name>Bucket</name>
    <message>
        <source>This region is open. Close it, or let the bucket close wider gaps.</source>
        <translation>열린 영역입니다. 영역을 닫거나 페인트 통의 틈 닫기 값을 늘리십시오.</translation>
    </message>
    <message>
        <source>This region is too thin to fill.</source>
        <translation>영역이 너무 가늘어 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>There are no pixels here. Click on the page or on an image.</source>
        <translation>여기에는 픽셀이 없습니다. 페이지나 이미지를 클릭하십시오.</translation>
    </message>
    <message>
        <source>This pixel has the boundary’s colour. Click within the boundary.</source>
        <translation>이 픽셀은 경계와 같은 색상입니다. 경계 안쪽을 클릭하십시오.</translation>
    </message>
    <message>
        <source>The outline of these pixels is past the limit of %1 corners.</source>
        <translation>이 픽셀 영역의 윤곽선이 꼭짓점 한도 %1개를 넘습니다.</translation>
    </message>
</context>
<context>
    <name>BucketTool</name>
    <message>
        <source>Fill region</source>
        <translation>영역 채우기</translation>
    </message>
    <message>
        <source>Nothing changed: this region has that fill already, or lies under a stroke.</source>
        <translation>바뀐 것이 없습니다. 이미 같은 채우기가 적용되었거나 획 아래에 있는 영역입니다.</translation>
    </message>
    <message>
        <source>Click a region to fill it · Click it again to change its colour</source>
        <translation>영역을 클릭하여 채우기 · 다시 클릭하여 색상 변경</translation>
    </message>
</context>
<context>
    <name>CenterArcTool</name>
    <message>
        <source>Draw arc</source>
        <translation>호 그리기</translation>
    </message>
    <message>
        <source>Click the arc&apos;s centre</source>
        <translation>호의 중심 클릭</translation>
    </message>
    <message>
        <source>Place a corner of the ellipse&apos;s box · Esc cancels</source>
        <translation>타원 경계 상자의 모서리 지정 · Esc: 취소</translation>
    </message>
    <message>
        <source>Place the arc&apos;s start · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>호의 시작점 지정 · Shift: 15° 단위 · Esc: 취소</translation>
    </message>
    <message>
        <source>Go round either way, and click the arc&apos;s end · Shift keeps to steps of 15° · Esc cancels</source>
        <translation>원하는 방향으로 돌아 호의 끝점 클릭 · Shift: 15° 단위 · Esc: 취소</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>중심각 %1</translation>
    </message>
</context>
<context>
    <name>CircleTool</name>
    <message>
        <source>Draw circle</source>
        <translation>원 그리기</translation>
    </message>
    <message>
        <source>Drag from a circle&apos;s centre to its edge, or click each</source>
        <translation>원의 중심에서 둘레까지 드래그하거나 각각 클릭</translation>
    </message>
    <message>
        <source>Alt draws across its diameter</source>
        <translation>Alt: 지름으로 그리기</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>There is nothing to paste. Copy an object first.</source>
        <translation>붙여넣을 내용이 없습니다. 먼저 개체를 복사하십시오.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>클립보드</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>붙여넣지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>복사하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>붙여넣기</translation>
    </message>
</context>
<context>
    <name>Clipping</name>
    <message>
        <source>Select objects together with a shape or a text that lies in front of them. A line, a solid or a group cannot clip.</source>
        <translation>개체와 그 앞에 있는 도형이나 텍스트를 함께 선택하십시오. 선, 입체, 그룹으로는 클리핑할 수 없습니다.</translation>
    </message>
    <message>
        <source>Clip to shape</source>
        <translation>도형으로 클리핑</translation>
    </message>
    <message>
        <source>Nothing here is clipped or masked.</source>
        <translation>클리핑이나 마스크가 적용된 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Release clip or mask</source>
        <translation>클리핑 또는 마스크 해제</translation>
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
        <translation>회색</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>채도</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>명도</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>시안</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>마젠타</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Grey level, from black at 0 to white at 255</source>
        <translation>회색 단계: 0(검정)부터 255(흰색)까지</translation>
    </message>
</context>
<context>
    <name>Colors</name>
    <message>
        <source>Full colour</source>
        <translation>풀 컬러</translation>
    </message>
    <message>
        <source>The palette</source>
        <translation>팔레트</translation>
    </message>
    <message>
        <source>Best colours</source>
        <translation>최적 색상</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색조</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>디더링 없음</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Error diffusion</source>
        <translation>오차 확산</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>cannot create the folder</source>
        <translation>폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>%1 uses this image, so it will not be overwritten</source>
        <translation>%1에서 사용하는 이미지이므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>this is already the output of %1</source>
        <translation>이미 %1의 출력 파일입니다</translation>
    </message>
    <message>
        <source>full colour is not dithered; give --colors too</source>
        <translation>풀 컬러에는 디더링이 적용되지 않습니다. --colors 옵션도 지정하십시오</translation>
    </message>
    <message>
        <source>nothing moves in what is exported</source>
        <translation>내보내는 내용에 움직이는 개체가 없습니다</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 경고: %2</translation>
    </message>
    <message>
        <source>Write a file for each input into DIR.</source>
        <translation>입력마다 파일을 하나씩 DIR에 저장합니다.</translation>
    </message>
    <message>
        <source>The format to write, where no extension names it.</source>
        <translation>확장자로 정해지지 않을 때 사용할 출력 형식입니다.</translation>
    </message>
    <message>
        <source>Make the picture N pixels wide.</source>
        <translation>이미지의 너비를 N픽셀로 합니다.</translation>
    </message>
    <message>
        <source>Make the picture N pixels high.</source>
        <translation>이미지의 높이를 N픽셀로 합니다.</translation>
    </message>
    <message>
        <source>Make the picture&apos;s longer side N pixels.</source>
        <translation>이미지의 긴 변을 N픽셀로 합니다.</translation>
    </message>
    <message>
        <source>Draw F pixels to a px. Default: 1.</source>
        <translation>1 px당 F픽셀로 그립니다. 기본값: 1.</translation>
    </message>
    <message>
        <source>Draw N pixels to an inch. Default: 96.</source>
        <translation>1인치당 N픽셀로 그립니다. 기본값: 96.</translation>
    </message>
    <message>
        <source>Export the page (default) or the drawing.</source>
        <translation>페이지(page, 기본값) 또는 드로잉(drawing)을 내보냅니다.</translation>
    </message>
    <message>
        <source>Export only this layer. May be repeated.</source>
        <translation>이 레이어만 내보냅니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>A CSS colour. Default: the page&apos;s own.</source>
        <translation>CSS 색상입니다. 기본값: 페이지 색상.</translation>
    </message>
    <message>
        <source>Antialiasing, one of: %1. For a grid of 2 to 8, supersample:N.</source>
        <translation>앤티앨리어싱 방법: %1. 격자 크기(2~8)는 supersample:N 형식으로 지정합니다.</translation>
    </message>
    <message>
        <source>Blend in linear light.</source>
        <translation>선형 광으로 혼합합니다.</translation>
    </message>
    <message>
        <source>Blend sRGB values.</source>
        <translation>sRGB 값으로 혼합합니다.</translation>
    </message>
    <message>
        <source>Use the drawing&apos;s palette, the best N colours (2 to 256), gray:BITS (1 to 8), or full colour.</source>
        <translation>드로잉의 팔레트(palette), 최적 색상 N개(2~256), gray:BITS(1~8) 또는 풀 컬러(full)을 사용합니다.</translation>
    </message>
    <message>
        <source>Dither reduced colours: ordered, diffusion or none.</source>
        <translation>줄인 색상의 디더링 방법: ordered, diffusion 또는 none.</translation>
    </message>
    <message>
        <source>Export a still, S seconds into the motion.</source>
        <translation>모션이 시작되고 S초 뒤의 정지 이미지를 내보냅니다.</translation>
    </message>
    <message>
        <source>Animate for S seconds. Default: the drawing&apos;s own.</source>
        <translation>S초 길이의 애니메이션을 만듭니다. 기본값: 드로잉의 설정.</translation>
    </message>
    <message>
        <source>Animate at N frames a second. Default: the drawing&apos;s own.</source>
        <translation>초당 N프레임의 애니메이션을 만듭니다. 기본값: 드로잉의 설정.</translation>
    </message>
    <message>
        <source>Write each frame as a PNG: for out.png, out-0000.png and so on.</source>
        <translation>각 프레임을 PNG로 저장합니다. 예: out.png → out-0000.png 등.</translation>
    </message>
    <message>
        <source>Write an SVG&apos;s text as outlines (default) or live.</source>
        <translation>SVG의 텍스트를 윤곽선(outlines, 기본값) 또는 편집 가능(live) 형태로 저장합니다.</translation>
    </message>
    <message>
        <source>Use only the fonts in DIR.</source>
        <translation>DIR에 있는 글꼴만 사용합니다.</translation>
    </message>
    <message>
        <source>Draw on N threads. Default: one for each core.</source>
        <translation>스레드 N개로 그립니다. 기본값: 코어당 하나.</translation>
    </message>
    <message>
        <source>--%1 applies only to pictures</source>
        <translation>--%1 옵션은 이미지에만 적용됩니다</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2, which has no pixels</source>
        <translation>--%1 옵션은 픽셀이 없는 %2 형식에 적용되지 않습니다</translation>
    </message>
    <message>
        <source>--text applies only to SVG</source>
        <translation>--text 옵션은 SVG에만 적용됩니다</translation>
    </message>
    <message>
        <source>numbered frames can only be PNG</source>
        <translation>번호를 붙인 프레임은 PNG로만 저장할 수 있습니다</translation>
    </message>
    <message>
        <source>--time gives one picture, not numbered frames</source>
        <translation>--time 옵션은 번호를 붙인 프레임이 아니라 이미지 하나를 만듭니다</translation>
    </message>
    <message>
        <source>--%1 does not apply to a still; animate with GIF, APNG or --frames</source>
        <translation>--%1 옵션은 정지 이미지에 적용되지 않습니다. 애니메이션에는 GIF, APNG 또는 --frames 옵션을 사용하십시오</translation>
    </message>
    <message>
        <source>--%1 is given more than once</source>
        <translation>--%1 옵션이 두 번 이상 지정되었습니다</translation>
    </message>
    <message>
        <source>--%1 needs a value</source>
        <translation>--%1 옵션에는 값이 필요합니다</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation>--%1 옵션의 값은 %2 중 하나여야 합니다(입력값: “%3”)</translation>
    </message>
    <message>
        <source>--%1 takes a whole number above zero, not “%2”</source>
        <translation>--%1 옵션의 값은 0보다 큰 정수여야 합니다(입력값: “%2”)</translation>
    </message>
    <message>
        <source>--%1 takes a number above zero, such as 1.5, not “%2”</source>
        <translation>--%1 옵션의 값은 1.5처럼 0보다 큰 수여야 합니다(입력값: “%2”)</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, such as 1.5, not “%4”</source>
        <translation>--%1 옵션의 값은 1.5처럼 %2 이상 %3 이하의 수여야 합니다(입력값: “%4”)</translation>
    </message>
    <message>
        <source>give only one of --width, --height, --fit, --scale and --dpi</source>
        <translation>--width, --height, --fit, --scale, --dpi 중 하나만 지정하십시오</translation>
    </message>
    <message>
        <source>--background takes a colour, such as white or #ff8800, not “%1”</source>
        <translation>--background 옵션의 값은 white, #ff8800 같은 색상이어야 합니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>--aa takes supersample:2 to supersample:8, not “%1”</source>
        <translation>--aa 옵션에는 supersample:2부터 supersample:8까지 지정할 수 있습니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>give only one of --linear and --no-linear</source>
        <translation>--linear, --no-linear 중 하나만 지정하십시오</translation>
    </message>
    <message>
        <source>--colors takes palette, a number from 2 to 256, gray:1 to gray:8, or full, not “%1”</source>
        <translation>--colors 옵션의 값은 palette, 2~256의 수, gray:1~gray:8, full 중 하나여야 합니다(입력값: “%1”)</translation>
    </message>
    <message>
        <source>--format and the extension of %1 name different formats</source>
        <translation>--format 옵션과 %1의 확장자가 서로 다른 형식을 가리킵니다</translation>
    </message>
    <message>
        <source>%1 and %2 would both be written to %3</source>
        <translation>%1 및 %2의 출력 파일이 %3 하나로 겹칩니다</translation>
    </message>
    <message>
        <source>name a file to export</source>
        <translation>내보낼 파일을 지정하십시오</translation>
    </message>
    <message>
        <source>give either one input and -o, or --output-dir and --format</source>
        <translation>입력 하나와 -o 옵션을 지정하거나, --output-dir 및 --format 옵션을 지정하십시오</translation>
    </message>
    <message>
        <source>Write FILE, in the format that its extension names: %1.</source>
        <translation>확장자에 맞는 형식으로 FILE에 저장합니다: %1.</translation>
    </message>
    <message>
        <source>Try “burin --help”.</source>
        <translation>“burin --help” 명령으로 도움말을 확인하십시오.</translation>
    </message>
    <message>
        <source>Usage: burin [FILE...]
       burin export INPUT -o OUTPUT [options]
       burin export INPUT... --output-dir DIR --format EXT [options]
       burin --help | --version

Opens .burin, SVG and OBJ files in the editor, or exports them without a display.
</source>
        <translation>사용법: burin [FILE...]
        burin export INPUT -o OUTPUT [옵션]
        burin export INPUT... --output-dir DIR --format EXT [옵션]
        burin --help | --version

.burin, SVG, OBJ 파일을 편집기에서 열거나 디스플레이 없이 내보냅니다.
</translation>
    </message>
    <message>
        <source>this is also an input, and will not be overwritten</source>
        <translation>입력 파일이기도 하므로 덮어쓰지 않습니다</translation>
    </message>
    <message>
        <source>name a file after -o: nothing is exported to standard output</source>
        <translation>-o 뒤에 파일 이름을 지정하십시오. 표준 출력으로는 내보내지 않습니다</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Add guides</source>
        <translation>안내선 추가</translation>
    </message>
    <message>
        <source>Remove guides</source>
        <translation>안내선 제거</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>정렬</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>분배</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>앞으로 가져오기</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>뒤로 보내기</translation>
    </message>
    <message>
        <source>Bring to front</source>
        <translation>맨 앞으로 가져오기</translation>
    </message>
    <message>
        <source>Send to back</source>
        <translation>맨 뒤로 보내기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 이동</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>레이어 추가</translation>
    </message>
    <message>
        <source>Paste style</source>
        <translation>스타일 붙여넣기</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Groups would lie more than %1 deep within each other, which cannot be saved.</source>
        <translation>그룹 중첩이 %1단계를 넘게 되어 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>The drawing is larger than a page can be.</source>
        <translation>드로잉이 페이지의 최대 크기보다 큽니다.</translation>
    </message>
    <message>
        <source>There is nothing to fit the page to.</source>
        <translation>페이지를 맞출 대상이 없습니다.</translation>
    </message>
    <message>
        <source>Resize page</source>
        <translation>페이지 크기 맞추기</translation>
    </message>
    <message>
        <source>Change style: %1</source>
        <translation>스타일 변경: %1</translation>
    </message>
    <message>
        <source>Change fill</source>
        <translation>채우기 변경</translation>
    </message>
    <message>
        <source>Change stroke</source>
        <translation>획 변경</translation>
    </message>
    <message>
        <source>Put on path</source>
        <translation>패스에 배치</translation>
    </message>
    <message>
        <source>Take off path</source>
        <translation>패스에서 떼기</translation>
    </message>
    <message>
        <source>Convert to outlines</source>
        <translation>윤곽선으로 변환</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
</context>
<context>
    <name>CornersPane</name>
    <message>
        <source>Move each colour on to the next corner</source>
        <translation>각 색상을 다음 꼭짓점으로 이동</translation>
    </message>
    <message>
        <source>Corner %L1</source>
        <translation>꼭짓점 %L1</translation>
    </message>
</context>
<context>
    <name>Dash</name>
    <message>
        <source>Solid</source>
        <translation>실선</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>파선</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>긴 파선</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>점선</translation>
    </message>
    <message>
        <source>Dash-dot</source>
        <translation>일점쇄선</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>중심선</translation>
    </message>
</context>
<context>
    <name>DashField</name>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>비트</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Lengths of dashes and gaps, such as 8 4 or 3mm 1mm; or a bit mask</source>
        <translation>선과 간격의 길이(예: 8 4 또는 3mm 1mm) 또는 비트 마스크</translation>
    </message>
    <message>
        <source>Bit mask, such as 1111000. A bit is as long as the stroke is wide</source>
        <translation>비트 마스크(예: 1111000). 한 비트의 길이는 획의 두께와 같습니다</translation>
    </message>
    <message>
        <source>How far into the pattern the stroke starts</source>
        <translation>패턴에서 획이 시작하는 위치</translation>
    </message>
    <message>
        <source>Fit dashes to ends and corners</source>
        <translation>파선을 끝과 모서리에 맞추기</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>실선</translation>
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
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Drawings (%1)</source>
        <translation>드로잉 (%1)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Drawings and images (%1 %2)</source>
        <translation>드로잉 및 이미지 (%1 %2)</translation>
    </message>
    <message>
        <source>Choose an Image</source>
        <translation>이미지 선택</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” 파일이 이미 있습니다. 덮어쓰시겠습니까?</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Reload “%1” in the place of your unsaved changes?</source>
        <translation>저장하지 않은 변경 내용을 버리고 “%1” 파일을 다시 불러오시겠습니까?</translation>
    </message>
    <message>
        <source>Undo brings them back, until the drawing is closed.</source>
        <translation>드로잉을 닫기 전까지는 실행 취소로 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace its version?</source>
        <translation>다른 프로그램이 “%1” 파일을 변경했습니다. 덮어쓰시겠습니까?</translation>
    </message>
    <message>
        <source>Its changes will be lost if you do.</source>
        <translation>덮어쓰면 그 프로그램에서 변경한 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>외 %L1개</translation>
    </message>
    <message>
        <source>Burin ended before this work was saved:

%1</source>
        <translation>다음 작업을 저장하기 전에 Burin이 종료되었습니다.

%1</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>다음에 묻기(&amp;N)</translation>
    </message>
    <message>
        <source>Discard the unsaved work?</source>
        <translation>저장하지 않은 작업을 버리시겠습니까?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>이 작업은 실행 취소할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 failed: there is not enough memory.</source>
        <translation>%1 실패: 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Nothing has been changed.</source>
        <translation>변경된 내용은 없습니다.</translation>
    </message>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>저장 안 함(&amp;N)</translation>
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
        <translation>레이블을 놓을 위치 클릭 · Shift: 15° 단위 · Esc: 취소</translation>
    </message>
    <message>
        <source>Pull it out square, upright or sideways, and click · Shift keeps it aligned · Esc cancels</source>
        <translation>직각 방향, 위아래 또는 좌우로 끌어낸 뒤 클릭 · Shift: 평행 유지 · Esc: 취소</translation>
    </message>
    <message>
        <source>Click a line, a circle or an arc, or drag or click between two points</source>
        <translation>선, 원, 호를 클릭하거나, 두 점 사이를 드래그 또는 두 점을 클릭</translation>
    </message>
    <message>
        <source>Click the second point · Esc cancels</source>
        <translation>두 번째 점 클릭 · Esc: 취소</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Layer %1</source>
        <translation>레이어 %1</translation>
    </message>
</context>
<context>
    <name>DragTool</name>
    <message>
        <source>Place the second point · %1 · Esc cancels</source>
        <translation>두 번째 점 지정 · %1 · Esc: 취소</translation>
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
        <translation>타원 그리기</translation>
    </message>
    <message>
        <source>Drag to draw an ellipse, or click two corners of its box</source>
        <translation>드래그하거나 경계 상자의 두 모서리를 클릭하여 타원 그리기</translation>
    </message>
    <message>
        <source>Shift makes a circle · Alt draws from the centre</source>
        <translation>Shift: 원 · Alt: 중심에서 그리기</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Attributes</source>
        <translation>속성</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>튕기기</translation>
    </message>
    <message>
        <source>Geometry figure</source>
        <translation>기하 도형</translation>
    </message>
    <message>
        <source>Machine part</source>
        <translation>기계 부품</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>픽셀 아트</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>포스터</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>입체</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 frames are past the limit of %2; lower the duration or the rate</source>
        <translation>프레임이 %1개로 한도 %2개를 넘습니다. 재생 시간이나 프레임 속도를 줄이십시오</translation>
    </message>
    <message>
        <source>the page would be past the limit of %1 px a side</source>
        <translation>페이지가 한 변의 한도인 %1 px를 넘게 됩니다</translation>
    </message>
    <message>
        <source>cannot make a %1 picture: %2</source>
        <translation>%1 이미지를 만들 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the name must end in one of: %1</source>
        <translation>이름은 다음 중 하나로 끝나야 합니다: %1</translation>
    </message>
    <message>
        <source>the drawing has no layer named “%1”</source>
        <translation>드로잉에 “%1” 레이어가 없습니다</translation>
    </message>
    <message>
        <source>older frames from %1 on are still there</source>
        <translation>%1부터는 예전 프레임이 그대로 남아 있습니다</translation>
    </message>
    <message>
        <source>there is nothing in the area to export</source>
        <translation>영역에 내보낼 내용이 없습니다</translation>
    </message>
    <message>
        <source>the picture&apos;s size must be greater than zero</source>
        <translation>이미지 크기는 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>a %1 picture has a limit of %2 pixels a side</source>
        <translation>%1 이미지는 한 변이 최대 %2픽셀입니다</translation>
    </message>
    <message>
        <source>the page cannot be written: %1</source>
        <translation>페이지를 저장할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>a page&apos;s sides must be greater than zero and at most %1 px</source>
        <translation>페이지의 각 변은 0보다 크고 %1 px 이하여야 합니다</translation>
    </message>
    <message>
        <source>an object is too large, or too far from the page, to be written as SVG</source>
        <translation>개체가 너무 크거나 페이지에서 너무 멀어 SVG로 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>the drawing&apos;s palette is empty</source>
        <translation>드로잉의 팔레트가 비어 있습니다</translation>
    </message>
    <message>
        <source>the palette has %1 entries, and an indexed picture holds at most %2</source>
        <translation>팔레트 항목이 %1개인데 인덱스 색상 이미지에는 최대 %2개만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>the palette&apos;s %1 entries leave no room for a transparent one; remove an entry or give the page a colour</source>
        <translation>팔레트 항목이 %1개여서 투명 항목을 넣을 자리가 없습니다. 항목을 하나 제거하거나 페이지에 색상을 지정하십시오</translation>
    </message>
    <message>
        <source>the preparation was cancelled</source>
        <translation>준비가 취소되었습니다</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>-exported</source>
        <translation>-내보냄</translation>
    </message>
    <message>
        <source>The drawing was not exported. It was opened from “%1”, so choose another name.</source>
        <translation>드로잉을 내보내지 못했습니다. “%1”에서 연 드로잉이므로 다른 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>Exporting “%1”</source>
        <translation>“%1” 내보내기</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>내보내기가 취소되었습니다.</translation>
    </message>
    <message>
        <source>The drawing was not exported. %1</source>
        <translation>드로잉을 내보내지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Exported the frames %1 to %2</source>
        <translation>%1부터 %2까지 내보냈습니다</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 파일을 내보냈습니다</translation>
    </message>
    <message>
        <source>The frames were exported, but %1.</source>
        <translation>프레임을 내보냈지만 %1.</translation>
    </message>
    <message>
        <source>Any other file with the name of a frame is replaced too.</source>
        <translation>프레임과 이름이 같은 다른 파일도 모두 덮어씁니다.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Change export settings</source>
        <translation>내보내기 설정 변경</translation>
    </message>
    <message>
        <source>Printing “%1”</source>
        <translation>“%1” 인쇄</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>인쇄가 취소되었습니다.</translation>
    </message>
    <message>
        <source>The drawing was not printed. %1</source>
        <translation>드로잉을 인쇄하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>%1에 전송했습니다</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>Click a colour to fill new objects with it · Shift-click to stroke them</source>
        <translation>색상을 클릭하여 새 개체의 채우기에 적용 · Shift+클릭: 획에 적용</translation>
    </message>
    <message>
        <source>Click a colour to fill the selection with it · Shift-click to stroke it</source>
        <translation>색상을 클릭하여 선택 항목의 채우기에 적용 · Shift+클릭: 획에 적용</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>the compressed data is damaged or cut short</source>
        <translation>압축된 데이터가 손상되었거나 잘렸습니다</translation>
    </message>
    <message>
        <source>the file inflates to more than the limit of %1 MiB</source>
        <translation>압축을 풀면 파일 크기가 한도 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>Burin opens only files whose names end in .burin, .svg, .svgz or .obj</source>
        <translation>Burin은 이름이 .burin, .svg, .svgz, .obj로 끝나는 파일만 엽니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>there were further faults of the same kind</source>
        <translation>같은 종류의 오류가 더 있습니다</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1” 값은 다음 중 어느 것도 아닙니다: %2</translation>
    </message>
    <message>
        <source>this is not a Burin drawing</source>
        <translation>Burin 드로잉이 아닙니다</translation>
    </message>
    <message>
        <source>expected a version number</source>
        <translation>버전 번호가 필요합니다</translation>
    </message>
    <message>
        <source>the file is of format version %1, and needs a newer Burin: this one reads up to version %2</source>
        <translation>파일 형식 버전이 %1이므로 더 새로운 Burin이 필요합니다. 현재 Burin은 버전 %2까지 읽습니다</translation>
    </message>
    <message>
        <source>a palette entry needs a colour of the form #rrggbb or #rrggbbaa</source>
        <translation>팔레트 항목에는 #rrggbb 또는 #rrggbbaa 형식의 색상이 필요합니다</translation>
    </message>
    <message>
        <source>this stands for a palette entry, but the drawing has no “palette”</source>
        <translation>팔레트 항목을 가리키는 값이지만 드로잉에 “palette” 키가 없습니다</translation>
    </message>
    <message>
        <source>expected the index of a palette entry, from 0 to %1</source>
        <translation>0부터 %1까지의 팔레트 항목 인덱스가 필요합니다</translation>
    </message>
    <message>
        <source>the palette has no entry named “%1”</source>
        <translation>팔레트에 “%1” 항목이 없습니다</translation>
    </message>
    <message>
        <source>several palette entries are named “%1”: give the index of one</source>
        <translation>이름이 “%1”인 팔레트 항목이 여러 개입니다. 인덱스로 지정하십시오</translation>
    </message>
    <message>
        <source>expected an image file in base64</source>
        <translation>base64로 인코딩된 이미지 파일이 필요합니다</translation>
    </message>
    <message>
        <source>expected the index of an earlier entry of “%1”</source>
        <translation>“%1”에서 앞서 나온 항목의 인덱스가 필요합니다</translation>
    </message>
    <message>
        <source>expected a row of # and . as long as the first</source>
        <translation>첫 행과 길이가 같고 # 및 . 문자로 이루어진 행이 필요합니다</translation>
    </message>
    <message>
        <source>expected a number of at least %1</source>
        <translation>%1 이상의 수가 필요합니다</translation>
    </message>
    <message>
        <source>expected a number of at most %1</source>
        <translation>%1 이하의 수가 필요합니다</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>정수가 필요합니다</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb or #rrggbbaa</source>
        <translation>“%1” 값은 #rrggbb 또는 #rrggbbaa 형식의 색상이 아닙니다</translation>
    </message>
    <message>
        <source>the path data is wrong from character %1</source>
        <translation>패스 데이터가 %1번째 문자부터 잘못되었습니다</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>숫자 %1개로 된 목록이 필요합니다</translation>
    </message>
    <message>
        <source>expected left, top, right and bottom, in that order</source>
        <translation>왼쪽, 위쪽, 오른쪽, 아래쪽 순서의 값이 필요합니다</translation>
    </message>
    <message>
        <source>the drawing cannot be saved, because a value of “%1” is out of range</source>
        <translation>“%1” 값이 범위를 벗어나 드로잉을 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>the drawing cannot be saved: %1</source>
        <translation>드로잉을 저장할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>this is a folder, a pipe or a device, not a file</source>
        <translation>파일이 아니라 폴더, 파이프 또는 장치입니다</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>파일 크기가 한도 %1 MiB를 넘습니다</translation>
    </message>
    <message>
        <source>this is not a GIMP palette, which begins with “GIMP Palette”</source>
        <translation>GIMP 팔레트가 아닙니다. GIMP 팔레트는 “GIMP Palette”로 시작합니다</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>팔레트에 색상이 없습니다</translation>
    </message>
    <message>
        <source>the channels are “%1”, and must be RGB or RGBA</source>
        <translation>채널은 RGB 또는 RGBA여야 하는데 “%1”입니다</translation>
    </message>
    <message>
        <source>a palette has at most %1 entries</source>
        <translation>팔레트 항목은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>the line ends before its red</source>
        <translation>빨강 값이 나오기 전에 줄이 끝납니다</translation>
    </message>
    <message>
        <source>the line ends before its green</source>
        <translation>초록 값이 나오기 전에 줄이 끝납니다</translation>
    </message>
    <message>
        <source>the line ends before its blue</source>
        <translation>파랑 값이 나오기 전에 줄이 끝납니다</translation>
    </message>
    <message>
        <source>the line ends before its alpha</source>
        <translation>알파 값이 나오기 전에 줄이 끝납니다</translation>
    </message>
    <message>
        <source>the colour&apos;s name is not in UTF-8: save the file in that encoding</source>
        <translation>색상 이름이 UTF-8이 아닙니다. 파일을 UTF-8 인코딩으로 저장하십시오</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to 255</source>
        <translation>“%1” 값은 0부터 255까지의 정수가 아닙니다</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, BMP, GIF, WebP or TIFF image</source>
        <translation>PNG, JPEG, BMP, GIF, WebP 또는 TIFF 이미지가 아닙니다</translation>
    </message>
    <message>
        <source>an image of %1 × %2 pixels is past the limits of %3 a side and %4 in all</source>
        <translation>%1 × %2픽셀 이미지는 한도(한 변 %3픽셀, 전체 %4픽셀)를 넘습니다</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>이미지가 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true 또는 false가 필요합니다</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>숫자가 필요합니다</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translation>문자열이 필요합니다</translation>
    </message>
    <message>
        <source>the key “%1” is missing</source>
        <translation>“%1” 키가 없습니다</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translation>개체가 필요합니다</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>목록이 필요합니다</translation>
    </message>
    <message>
        <source>this key is not known</source>
        <translation>알 수 없는 키입니다</translation>
    </message>
    <message>
        <source>this key is given twice</source>
        <translation>두 번 지정된 키입니다</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>올바른 JSON이 아닙니다: %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 triangles</source>
        <translation>모델의 삼각형이 한도 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1 levels</source>
        <translation>중첩이 한도 %1단계를 넘습니다</translation>
    </message>
    <message>
        <source>a text&apos;s spans must lie within it, in order, and neither overlap nor be empty</source>
        <translation>텍스트의 구간은 텍스트 안에 순서대로 있어야 하며, 겹치거나 비어 있으면 안 됩니다</translation>
    </message>
    <message>
        <source>a drawing needs at least one layer, and every layer must be a group</source>
        <translation>드로잉에는 레이어가 하나 이상 필요하며, 모든 레이어는 그룹이어야 합니다</translation>
    </message>
    <message>
        <source>a solid has a “model” just where its form is “model”</source>
        <translation>입체의 “model” 키는 형태가 “model”이면 있어야 하고, 아니면 없어야 합니다</translation>
    </message>
    <message>
        <source>a solid has at most %1 lights</source>
        <translation>입체의 조명은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>a pen has at most %1 corners</source>
        <translation>펜의 꼭짓점은 최대 %1개입니다</translation>
    </message>
    <message>
        <source>a polygon pen needs its corners</source>
        <translation>다각형 펜에는 꼭짓점이 필요합니다</translation>
    </message>
    <message>
        <source>a bitmap has 1 to %1 rows, of 1 to %1 cells each</source>
        <translation>비트맵의 행은 1~%1개, 각 행의 셀은 1~%1개여야 합니다</translation>
    </message>
    <message>
        <source>a tile&apos;s cell needs an area</source>
        <translation>타일의 셀에는 면적이 있어야 합니다</translation>
    </message>
    <message>
        <source>a gradient needs one or more stops, in the order of their offsets</source>
        <translation>그레이디언트에는 오프셋 순서로 된 정지점이 하나 이상 필요합니다</translation>
    </message>
    <message>
        <source>there must be at least one colour</source>
        <translation>색상이 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>a model&apos;s coordinates must be numbers within ±%1</source>
        <translation>모델의 좌표는 ±%1 이내의 수여야 합니다</translation>
    </message>
    <message>
        <source>expected an index or a count</source>
        <translation>인덱스 또는 개수가 필요합니다</translation>
    </message>
    <message>
        <source>expected 32-bit numbers in base64</source>
        <translation>base64로 인코딩된 32비트 숫자가 필요합니다</translation>
    </message>
    <message>
        <source>expected a multiple of %1 numbers</source>
        <translation>숫자의 개수가 %1의 배수여야 합니다</translation>
    </message>
    <message>
        <source>the faces have %1 corners in all, but there are %2</source>
        <translation>면의 꼭짓점은 모두 %1개여야 하는데 실제로는 %2개입니다</translation>
    </message>
    <message>
        <source>“%1”[%2] is %3, but there are only %4 to choose from, counting from 0</source>
        <translation>“%1”[%2] 값은 %3인데, 선택할 수 있는 항목은 0부터 세어 %4개뿐입니다</translation>
    </message>
    <message>
        <source>a model needs faces, each of at least three corners</source>
        <translation>모델에는 꼭짓점이 각각 세 개 이상인 면이 필요합니다</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Opening “%1”</source>
        <translation>“%1” 열기</translation>
    </message>
</context>
<context>
    <name>Fonts</name>
    <message>
        <source>The font “%1” is not installed, so “%2” stands in for it.</source>
        <translation>“%1” 글꼴이 설치되어 있지 않아 “%2” 글꼴로 대체합니다.</translation>
    </message>
    <message>
        <source>This is not a folder with TrueType or OpenType fonts.</source>
        <translation>TrueType 또는 OpenType 글꼴이 있는 폴더가 아닙니다.</translation>
    </message>
</context>
<context>
    <name>Gradient</name>
    <message>
        <source>Pad</source>
        <translation>연장</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>반사</translation>
    </message>
</context>
<context>
    <name>GradientPane</name>
    <message>
        <source>Stop</source>
        <translation>정지점</translation>
    </message>
    <message>
        <source>At</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Stops. Click to add one. Left and Right move it, Up and Down choose another, Insert adds, Delete removes, and Enter picks the colour.</source>
        <translation>정지점. 클릭하면 추가됩니다. 왼쪽/오른쪽 화살표 키로 이동, 위/아래 화살표 키로 선택, Insert로 추가, Delete로 제거하고 Enter로 색상을 고릅니다.</translation>
    </message>
    <message>
        <source>Position of the stop</source>
        <translation>정지점 위치</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>정지점 추가</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>정지점 제거</translation>
    </message>
    <message>
        <source>Reverse the stops</source>
        <translation>정지점 순서 반전</translation>
    </message>
    <message>
        <source>Start X</source>
        <translation>시작 X</translation>
    </message>
    <message>
        <source>Start, or centre, across the object&apos;s box</source>
        <translation>개체 경계 상자에서 시작점 또는 중심의 가로 위치</translation>
    </message>
    <message>
        <source>Start, or centre, down the object&apos;s box</source>
        <translation>개체 경계 상자에서 시작점 또는 중심의 세로 위치</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>끝 X</translation>
    </message>
    <message>
        <source>End, or a point on the rim, across the object&apos;s box</source>
        <translation>개체 경계 상자에서 끝점 또는 둘레 위 점의 가로 위치</translation>
    </message>
    <message>
        <source>End, or a point on the rim, down the object&apos;s box</source>
        <translation>개체 경계 상자에서 끝점 또는 둘레 위 점의 세로 위치</translation>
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
        <translation>끝점 드래그 · Shift: 15° 단위</translation>
    </message>
    <message>
        <source>Drag to round the corners · Alt makes them elliptical</source>
        <translation>드래그하여 모서리 둥글리기 · Alt: 타원형 모서리</translation>
    </message>
    <message>
        <source>Drag the radius · Shift makes a circle</source>
        <translation>드래그하여 반지름 조절 · Shift: 원</translation>
    </message>
    <message>
        <source>Drag the end round the centre · Shift keeps to steps of 15° · Alt moves it freely</source>
        <translation>중심 둘레로 끝점 드래그 · Shift: 15° 단위 · Alt: 자유 이동</translation>
    </message>
    <message>
        <source>Drag to bend the arc between its ends · Alt keeps its centre</source>
        <translation>드래그하여 양 끝 사이의 호 구부리기 · Alt: 중심 유지</translation>
    </message>
    <message>
        <source>Drag inwards for a star, and outwards for a regular polygon</source>
        <translation>안쪽으로 드래그하면 별, 바깥쪽으로 드래그하면 정다각형</translation>
    </message>
    <message>
        <source>Drag to turn and resize · Shift keeps to steps of 15° · Alt does not turn</source>
        <translation>드래그하여 회전 및 크기 조절 · Shift: 15° 단위 · Alt: 회전 안 함</translation>
    </message>
    <message>
        <source>Drag to resize the point</source>
        <translation>드래그하여 점 크기 조절</translation>
    </message>
    <message>
        <source>Drag the point that is measured</source>
        <translation>측정점 드래그</translation>
    </message>
    <message>
        <source>Drag to place the dimension&apos;s line and label</source>
        <translation>드래그하여 치수선과 레이블 배치</translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>Group</source>
        <comment>verb</comment>
        <translation>그룹화</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>그룹 해제</translation>
    </message>
    <message>
        <source>Nothing here can be ungrouped. A group that clips or masks a single object must be released first.</source>
        <translation>해제할 수 있는 그룹이 없습니다. 개체 하나에 클리핑이나 마스크를 적용한 그룹은 먼저 클리핑 또는 마스크를 해제해야 합니다.</translation>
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
        <translation>안내선: X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Guide: Y</source>
        <translation>안내선: Y</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>Guide: angle</source>
        <translation>안내선: 각도</translation>
    </message>
    <message>
        <source>Remove the guide</source>
        <translation>안내선 제거</translation>
    </message>
    <message>
        <source>Remove guide</source>
        <translation>안내선 제거</translation>
    </message>
    <message>
        <source>Move guide</source>
        <translation>안내선 이동</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Remove guide</source>
        <translation>안내선 제거</translation>
    </message>
    <message>
        <source>Move guide</source>
        <translation>안내선 이동</translation>
    </message>
    <message>
        <source>Add guide</source>
        <translation>안내선 추가</translation>
    </message>
    <message>
        <source>Drag the guide to move it, or onto a ruler to remove it · Double-click to type its place</source>
        <translation>안내선을 드래그하여 이동, 눈금자에 놓아 제거 · 더블 클릭하여 위치 입력</translation>
    </message>
    <message>
        <source>Tab goes to the other number · Enter places the point · Esc goes back to the mouse</source>
        <translation>Tab: 다른 값으로 이동 · Enter: 점 지정 · Esc: 마우스로 돌아가기</translation>
    </message>
    <message>
        <source>%1 · Type a number to be exact</source>
        <translation>%1 · 숫자를 입력하여 정확히 지정</translation>
    </message>
</context>
<context>
    <name>Hatch</name>
    <message>
        <source>Section</source>
        <translation>단면</translation>
    </message>
    <message>
        <source>Opposite section</source>
        <translation>역방향 단면</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>좁은 간격</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>넓은 간격</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>가로선</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>세로선</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>완만한 사선</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>가파른 사선</translation>
    </message>
    <message>
        <source>Cross-hatch</source>
        <translation>교차 해치</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>그물</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>모눈</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>줄무늬</translation>
    </message>
</context>
<context>
    <name>HatchPane</name>
    <message>
        <source>Hatch presets</source>
        <translation>해치 프리셋</translation>
    </message>
    <message>
        <source>Angle, anticlockwise</source>
        <translation>각도(시계 반대 방향)</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Gap, from the middle of one line to the middle of the next</source>
        <translation>간격: 선의 중심에서 다음 선의 중심까지</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>선 두께</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Colour of the lines</source>
        <translation>선 색상</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>교차</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Canvas</source>
        <translation>캔버스</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>그리기</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>화면 이동</translation>
    </message>
    <message>
        <source>Space+drag or middle-drag</source>
        <translation>Space+드래그 또는 가운데 버튼 드래그</translation>
    </message>
    <message>
        <source>Pan up and down</source>
        <translation>화면 상하 이동</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+휠</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>휠</translation>
    </message>
    <message>
        <source>Pan sideways</source>
        <translation>화면 좌우 이동</translation>
    </message>
    <message>
        <source>Shift+wheel</source>
        <translation>Shift+휠</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>포인터 위치에서 확대/축소</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>휠 또는 핀치</translation>
    </message>
    <message>
        <source>Ctrl+wheel or pinch</source>
        <translation>Ctrl+휠 또는 핀치</translation>
    </message>
    <message>
        <source>Menu for what is under the pointer</source>
        <translation>포인터 아래 항목의 메뉴</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation>마지막 점 제거</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Constrain</source>
        <translation>각도 및 비율 제한</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+드래그</translation>
    </message>
    <message>
        <source>Work from the centre</source>
        <translation>중심 기준으로 작업</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+드래그</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>스냅 없이 드래그</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+드래그</translation>
    </message>
    <message>
        <source>Type the length, then the angle</source>
        <translation>길이와 각도를 차례로 입력</translation>
    </message>
    <message>
        <source>Digits, then Tab</source>
        <translation>숫자 입력 후 Tab</translation>
    </message>
    <message>
        <source>Add to the selection, or take away</source>
        <translation>선택에 추가 또는 제외</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+클릭</translation>
    </message>
    <message>
        <source>Select within a group</source>
        <translation>그룹 안에서 선택</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+클릭</translation>
    </message>
    <message>
        <source>Select what lies beneath</source>
        <translation>아래 개체 선택</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+클릭</translation>
    </message>
    <message>
        <source>Edit a text or a path</source>
        <translation>텍스트 또는 패스 편집</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>더블 클릭</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>선택 해제</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>미세 이동</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>화살표 키</translation>
    </message>
    <message>
        <source>Nudge ten times as far</source>
        <translation>10배 거리로 미세 이동</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+화살표 키</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Search by name or by key</source>
        <translation>이름 또는 키로 검색</translation>
    </message>
    <message>
        <source>About Burin</source>
        <translation>Burin 정보</translation>
    </message>
    <message>
        <source>Burin %1</source>
        <translation>Burin %1</translation>
    </message>
    <message>
        <source>An exact vector drawing editor.

Free software under the MIT licence.
Built with Qt %1, FreeType, HarfBuzz and Cairo.</source>
        <translation>정밀한 벡터 드로잉 편집기입니다.

MIT 라이선스로 배포되는 자유 소프트웨어입니다.
Qt %1, FreeType, HarfBuzz, Cairo로 만들었습니다.</translation>
    </message>
    <message>
        <source>The Chinese and Korean texts are model-translated.</source>
        <translatorcomment>This whole catalogue is model-translated.</translatorcomment>
        <translation>중국어와 한국어 번역은 AI 모델이 작성했습니다.</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>Stretch</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>덮기</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
</context>
<context>
    <name>ImagePane</name>
    <message>
        <source>Choose another image…</source>
        <translation>다른 이미지 선택…</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>매끄럽게</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2픽셀</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>The drawing was not imported. %1</source>
        <translation>드로잉을 가져오지 못했습니다. %1</translation>
    </message>
    <message>
        <source>The image was not read. %1</source>
        <translation>이미지를 읽지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>가져오기</translation>
    </message>
    <message>
        <source>Place image</source>
        <translation>이미지 배치</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>가져오기</translation>
    </message>
</context>
<context>
    <name>KeyPane</name>
    <message>
        <source>Key colour</source>
        <translation>키 색상</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용치</translation>
    </message>
    <message>
        <source>How unlike the key a colour may be and vanish</source>
        <translation>키 색상과 얼마나 다른 색상까지 없앨지 지정</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>부드러움</translation>
    </message>
    <message>
        <source>How much further colours fade</source>
        <translation>허용치 밖의 색상을 어디까지 서서히 없앨지 지정</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>번짐 제거</translation>
    </message>
    <message>
        <source>How much of the key&apos;s cast is taken from the rest</source>
        <translation>나머지 부분에 번진 키 색상을 제거하는 정도</translation>
    </message>
    <message>
        <source>Chroma key</source>
        <translation>크로마 키</translation>
    </message>
    <message>
        <source>Make one colour of the image transparent</source>
        <translation>이미지의 한 색상을 투명하게 만들기</translation>
    </message>
    <message>
        <source>Take the key colour from the image</source>
        <translation>이미지에서 키 색상 추출</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>중국어(간체)</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>중국어(번체)</translation>
    </message>
    <message>
        <source>Chinese, Hong Kong</source>
        <translation>중국어(홍콩)</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>일본어</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>한국어</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>불가리아어</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>마라티어</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>페르시아어</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>세르비아어</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>튀르키예어</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>우르두어</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>“%1” is locked. Unlock it to change what it holds.</source>
        <translation>“%1” 항목이 잠겨 있습니다. 내용을 변경하려면 잠금을 해제하십시오.</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>레이어 복제</translation>
    </message>
    <message>
        <source>Merge layers</source>
        <translation>레이어 병합</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>레이어 제거</translation>
    </message>
    <message>
        <source>Raise layer</source>
        <translation>레이어 올리기</translation>
    </message>
    <message>
        <source>Lower layer</source>
        <translation>레이어 내리기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Reorder layers</source>
        <translation>레이어 순서 변경</translation>
    </message>
    <message>
        <source>Reorder objects</source>
        <translation>개체 순서 변경</translation>
    </message>
    <message>
        <source>Move to layer</source>
        <translation>레이어로 이동</translation>
    </message>
    <message>
        <source>No layer above the selection is shown and unlocked.</source>
        <translation>선택 항목 위에는 표시되어 있고 잠기지 않은 레이어가 없습니다.</translation>
    </message>
    <message>
        <source>No layer below the selection is shown and unlocked.</source>
        <translation>선택 항목 아래에는 표시되어 있고 잠기지 않은 레이어가 없습니다.</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>레이어 표시</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>레이어 숨기기</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>레이어 잠금</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>레이어 잠금 해제</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>잠금 해제</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 사본</translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation>%1 사본 %2</translation>
    </message>
    <message>
        <source>Unnamed layer</source>
        <translation>이름 없는 레이어</translation>
    </message>
    <message>
        <source>Change layer opacity</source>
        <translation>레이어 불투명도 변경</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>레이어 불투명도</translation>
    </message>
    <message>
        <source>Layer effects</source>
        <translation>레이어 효과</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Draw line</source>
        <translation>선 그리기</translation>
    </message>
    <message>
        <source>Drag to draw a line, or click each end</source>
        <translation>드래그하거나 양 끝을 클릭하여 선 그리기</translation>
    </message>
    <message>
        <source>Shift keeps to steps of 15° · Alt draws from the middle</source>
        <translation>Shift: 15° 단위 · Alt: 가운데에서 그리기</translation>
    </message>
</context>
<context>
    <name>Locking</name>
    <message>
        <source>Lock</source>
        <translation>잠금</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>Unlock all</source>
        <translation>모두 잠금 해제</translation>
    </message>
    <message>
        <source>No object is locked.</source>
        <translation>잠긴 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>No object is hidden.</source>
        <translation>숨겨진 개체가 없습니다.</translation>
    </message>
</context>
<context>
    <name>Looping</name>
    <message>
        <source>Make loop seamless</source>
        <translation>끊김 없는 루프 만들기</translation>
    </message>
    <message>
        <source>Some objects may jump when the loop starts again (%L1 in all). One that collides or starts off the page keeps its velocity, and so does one that cannot go round in so short a loop.</source>
        <translation>루프가 다시 시작될 때 일부 개체(모두 %L1개)의 위치가 튈 수 있습니다. 충돌하거나 페이지 밖에서 시작하는 개체, 루프가 너무 짧아 왕복할 수 없는 개체는 속도가 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>The loop is already seamless.</source>
        <translation>이미 끊김 없는 루프입니다.</translation>
    </message>
</context>
<context>
    <name>MarkTool</name>
    <message>
        <source>Draw point</source>
        <translation>점 그리기</translation>
    </message>
    <message>
        <source>Click to place a point</source>
        <translation>클릭하여 점 찍기</translation>
    </message>
</context>
<context>
    <name>Mask</name>
    <message>
        <source>Luminance</source>
        <translation>휘도</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>알파</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
</context>
<context>
    <name>MeasuringTool</name>
    <message>
        <source>Add dimension</source>
        <translation>치수 추가</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Sna&amp;p</source>
        <translation>스냅(&amp;P)</translation>
    </message>
    <message>
        <source>Snap &amp;To</source>
        <translation>스냅 대상(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>격자(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rulers</source>
        <translation>눈금자(&amp;R)</translation>
    </message>
    <message>
        <source>G&amp;uides</source>
        <translation>안내선(&amp;U)</translation>
    </message>
    <message>
        <source>Add Guides along Selection</source>
        <translation>선택 항목을 따라 안내선 추가</translation>
    </message>
    <message>
        <source>Remove All Guides</source>
        <translation>모든 안내선 제거</translation>
    </message>
    <message>
        <source>Resize Page to Drawing or Selection</source>
        <translation>드로잉 또는 선택 항목에 페이지 크기 맞추기</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>실행 취소(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>다시 실행(&amp;R): %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;Style</source>
        <translation>스타일 붙여넣기(&amp;S)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>복제(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Make Tile from Selection</source>
        <translation>선택 항목으로 타일 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>선택 해제(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>선택 반전(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;Beneath</source>
        <translation>아래 개체 선택(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;elect the Same</source>
        <translation>같은 개체 선택(&amp;E)</translation>
    </message>
    <message>
        <source>Select Same St&amp;yle</source>
        <translation>같은 스타일 선택(&amp;Y)</translation>
    </message>
    <message>
        <source>Select Same &amp;Fill</source>
        <translation>같은 채우기 선택(&amp;F)</translation>
    </message>
    <message>
        <source>Select Same Stro&amp;ke</source>
        <translation>같은 획 선택(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Place I&amp;mage…</source>
        <translation>이미지 배치(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>Cop&amp;y File Path</source>
        <translation>파일 경로 복사(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>다시 내보내기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>Page Set&amp;up</source>
        <translation>페이지 설정(&amp;U)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>환경 설정(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Close O&amp;thers</source>
        <translation>다른 드로잉 닫기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>최근 파일 목록 지우기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>명령 검색(&amp;C)…</translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>명령 검색</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>단축키(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tart Screen</source>
        <translation>시작 화면(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Burin</source>
        <translation>Burin 정보(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>레이어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add Layer</source>
        <translation>레이어 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>레이어 복제(&amp;D)</translation>
    </message>
    <message>
        <source>Mer&amp;ge Down</source>
        <translation>아래 레이어와 병합(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;move Layer</source>
        <translation>레이어 제거(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name Layer or Object</source>
        <translation>레이어 또는 개체 이름 바꾸기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>레이어 올리기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower Layer</source>
        <translation>레이어 내리기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hide Layer</source>
        <translation>레이어 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Loc&amp;k Layer</source>
        <translation>레이어 잠금(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Select All in Layer</source>
        <translation>레이어에서 모두 선택(&amp;S)</translation>
    </message>
    <message>
        <source>Move &amp;to Layer</source>
        <translation>레이어로 이동(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;New Layer</source>
        <translation>새 레이어(&amp;N)</translation>
    </message>
    <message>
        <source>Move to Layer A&amp;bove</source>
        <translation>위 레이어로 이동(&amp;B)</translation>
    </message>
    <message>
        <source>Move to Layer Belo&amp;w</source>
        <translation>아래 레이어로 이동(&amp;W)</translation>
    </message>
    <message>
        <source>Go to La&amp;yers</source>
        <translation>레이어 패널로 가기(&amp;Y)</translation>
    </message>
    <message>
        <source>Go to H&amp;istory</source>
        <translation>작업 내역 패널로 가기(&amp;I)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>모션(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>재생/정지(&amp;P)</translation>
    </message>
    <message>
        <source>Make Loop &amp;Seamless</source>
        <translation>끊김 없는 루프 만들기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bounce off Objects</source>
        <translation>개체에 튕기기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Remove Motion</source>
        <translation>모션 제거(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>개체(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>그룹화(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>그룹 해제(&amp;U)</translation>
    </message>
    <message>
        <source>Cl&amp;ip to Shape</source>
        <translation>도형으로 클리핑(&amp;I)</translation>
    </message>
    <message>
        <source>Release from Clip or &amp;Mask</source>
        <translation>클리핑 또는 마스크 해제(&amp;M)</translation>
    </message>
    <message>
        <source>Bring to &amp;Front</source>
        <translation>맨 앞으로 가져오기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Raise</source>
        <translation>앞으로 가져오기(&amp;R)</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>뒤로 보내기(&amp;W)</translation>
    </message>
    <message>
        <source>Send to &amp;Back</source>
        <translation>맨 뒤로 보내기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>정렬 및 분배(&amp;A)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>좌우 뒤집기(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>상하 뒤집기(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;90° Clockwise</source>
        <translation>시계 방향으로 90° 회전(&amp;9)</translation>
    </message>
    <message>
        <source>Rotate 9&amp;0° Anticlockwise</source>
        <translation>시계 반대 방향으로 90° 회전(&amp;0)</translation>
    </message>
    <message>
        <source>&amp;Transform by Numbers</source>
        <translation>수치로 변형(&amp;T)</translation>
    </message>
    <message>
        <source>R&amp;epeat in a Row, Grid or Circle</source>
        <translation>일렬, 격자, 원형 반복(&amp;E)</translation>
    </message>
    <message>
        <source>Scale Strokes T&amp;oo</source>
        <translation>획도 함께 크기 조절(&amp;O)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>잠금(&amp;K)</translation>
    </message>
    <message>
        <source>U&amp;nlock All</source>
        <translation>모두 잠금 해제(&amp;N)</translation>
    </message>
    <message>
        <source>Hi&amp;de</source>
        <translation>숨기기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translation>모두 표시(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;alette</source>
        <translation>팔레트(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add the Current Colour</source>
        <translation>현재 색상 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit Entry…</source>
        <translation>항목 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;name Entry…</source>
        <translation>항목 이름 바꾸기(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;move Entry</source>
        <translation>항목 제거(&amp;M)</translation>
    </message>
    <message>
        <source>Select What &amp;Uses the Entry</source>
        <translation>항목을 사용하는 개체 선택(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Collect the Drawing&apos;s Colours</source>
        <translation>드로잉의 색상 수집(&amp;C)</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>색상 수집</translation>
    </message>
    <message>
        <source>Make an entry of each colour in the drawing, and have the drawing follow them</source>
        <translation>드로잉의 각 색상을 항목으로 만들고 드로잉을 그 항목에 연결</translation>
    </message>
    <message>
        <source>&amp;Remove Unused Entries</source>
        <translation>사용하지 않는 항목 제거(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Built-in Palettes</source>
        <translation>내장 팔레트(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Load Palette…</source>
        <translation>팔레트 불러오기(&amp;L)…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>불러오기…</translation>
    </message>
    <message>
        <source>Load a GIMP palette (.gpl)</source>
        <translation>GIMP 팔레트(.gpl) 불러오기</translation>
    </message>
    <message>
        <source>S&amp;wap Colours from a File…</source>
        <translation>파일의 색상으로 교체(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Save Palette…</source>
        <translation>팔레트 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Go to Palette</source>
        <translation>팔레트 패널로 가기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>패스(&amp;P)</translation>
    </message>
    <message>
        <source>Convert to &amp;Path</source>
        <translation>패스로 변환(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;troke to Path</source>
        <translation>획을 패스로 변환(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Union</source>
        <translation>합집합(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Difference</source>
        <translation>차집합(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Intersection</source>
        <translation>교집합(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xclusion</source>
        <translation>교차 영역 제외(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Offset…</source>
        <translation>오프셋(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>단순화(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Combine</source>
        <translation>결합(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Break Apart</source>
        <translation>분리(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>방향 반전(&amp;R)</translation>
    </message>
    <message>
        <source>Poi&amp;nts</source>
        <translation>노드(&amp;N)</translation>
    </message>
    <message>
        <source>The page has too many pixels to preview.</source>
        <translation>페이지의 픽셀이 너무 많아 미리 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>Pix&amp;el Preview</source>
        <translation>픽셀 미리 보기(&amp;E)</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Pixe&amp;l Inspector</source>
        <translation>픽셀 검사기(&amp;L)</translation>
    </message>
    <message>
        <source>Change antialiasing</source>
        <translation>앤티앨리어싱 변경</translation>
    </message>
    <message>
        <source>A&amp;ntialiasing</source>
        <translation>앤티앨리어싱(&amp;N)</translation>
    </message>
    <message>
        <source>%1 × %1</source>
        <translation>%1 × %1</translation>
    </message>
    <message>
        <source>Blend in &amp;Linear Light</source>
        <translation>선형 광으로 혼합(&amp;L)</translation>
    </message>
    <message>
        <source>So&amp;lid</source>
        <translation>입체(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Extrude</source>
        <translation>돌출(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Revolve</source>
        <translation>회전체 만들기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Combine Solids into One</source>
        <translation>입체를 하나로 결합(&amp;C)</translation>
    </message>
    <message>
        <source>Make &amp;Flat</source>
        <translation>평면으로 되돌리기(&amp;F)</translation>
    </message>
    <message>
        <source>Insert &amp;Box</source>
        <translation>직육면체 삽입(&amp;B)</translation>
    </message>
    <message>
        <source>Insert &amp;Sphere</source>
        <translation>구 삽입(&amp;S)</translation>
    </message>
    <message>
        <source>Insert C&amp;ylinder</source>
        <translation>원기둥 삽입(&amp;Y)</translation>
    </message>
    <message>
        <source>Insert C&amp;one</source>
        <translation>원뿔 삽입(&amp;O)</translation>
    </message>
    <message>
        <source>Insert &amp;Torus</source>
        <translation>토러스 삽입(&amp;T)</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>텍스트(&amp;X)</translation>
    </message>
    <message>
        <source>Insert S&amp;ymbol</source>
        <translation>기호 삽입(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Greek</source>
        <translation>그리스 문자(&amp;G)</translation>
    </message>
    <message>
        <source>Greek &amp;Capitals</source>
        <translation>그리스 대문자(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mathematics</source>
        <translation>수학(&amp;M)</translation>
    </message>
    <message>
        <source>G&amp;eometry</source>
        <translation>기하(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Put on Path</source>
        <translation>패스에 배치(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Take off Path</source>
        <translation>패스에서 떼기(&amp;T)</translation>
    </message>
    <message>
        <source>Convert to &amp;Outlines</source>
        <translation>윤곽선으로 변환(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>실제 크기(&amp;A)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>선택 항목에 맞춤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fit Page</source>
        <translation>페이지에 맞춤(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;de Panel</source>
        <translation>사이드 패널(&amp;D)</translation>
    </message>
    <message>
        <source>Go to Next Panel</source>
        <translation>다음 패널로 가기</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>테마(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>시스템 테마(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>밝은 테마(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>어두운 테마(&amp;D)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Drawing</source>
        <translation>다음 드로잉(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Drawing</source>
        <translation>이전 드로잉(&amp;V)</translation>
    </message>
</context>
<context>
    <name>MotionCommands</name>
    <message>
        <source>Bounce off objects</source>
        <translation>개체에 튕기기</translation>
    </message>
    <message>
        <source>Pass through objects</source>
        <translation>개체 통과</translation>
    </message>
    <message>
        <source>Remove motion</source>
        <translation>모션 제거</translation>
    </message>
</context>
<context>
    <name>MotionTool</name>
    <message>
        <source>Set velocity</source>
        <translation>속도 설정</translation>
    </message>
    <message>
        <source>The arrow is one second&apos;s travel · Shift keeps to 15° · Go back to its start to stop the object</source>
        <translation>화살표는 1초 동안의 이동 거리 · Shift: 15° 단위 · 시작점으로 되돌리면 개체 정지</translation>
    </message>
    <message>
        <source>Drag from an object to set it moving, or drag an arrow&apos;s tip · F5 plays</source>
        <translation>개체에서 드래그하여 움직이게 하거나 화살표 끝을 드래그 · F5: 재생</translation>
    </message>
</context>
<context>
    <name>Obj</name>
    <message>
        <source>the model has no faces: no line has an “f” and three or more corners</source>
        <translation>모델에 면이 없습니다. “f”와 꼭짓점 세 개 이상이 있는 줄이 없습니다</translation>
    </message>
    <message>
        <source>the colours of vertices are not supported, and were left out</source>
        <translation>정점 색상은 지원되지 않아 제외했습니다</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1” 값은 유한한 수가 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is too large</source>
        <translation>“%1” 값이 너무 큽니다</translation>
    </message>
    <message>
        <source>“%1” has %2 of the %3 numbers that it needs</source>
        <translation>“%1”에는 숫자가 %3개 필요한데 %2개뿐입니다</translation>
    </message>
    <message>
        <source>“%1” is not a corner of a face, such as 7, 7/2, 7//5 or 7/2/5</source>
        <translation>“%1” 값은 7, 7/2, 7//5, 7/2/5 같은 면의 꼭짓점 표기가 아닙니다</translation>
    </message>
    <message>
        <source>the face on line %1 has fewer than three corners, and was left out</source>
        <translation>%1번째 줄의 면은 꼭짓점이 세 개 미만이어서 제외했습니다</translation>
    </message>
    <message>
        <source>lines that begin with “%1” are not supported, and were left out</source>
        <translation>“%1” 키워드로 시작하는 줄은 지원되지 않아 제외했습니다</translation>
    </message>
    <message>
        <source>a face uses vertex %1, but there are %2, counted from 1</source>
        <translation>면에서 %1번 정점을 사용하지만 정점은 1부터 세어 %2개입니다</translation>
    </message>
    <message>
        <source>a face uses texture coordinate %1, but there are %2, counted from 1</source>
        <translation>면에서 %1번 텍스처 좌표를 사용하지만 텍스처 좌표는 1부터 세어 %2개입니다</translation>
    </message>
    <message>
        <source>a face uses normal %1, but there are %2, counted from 1</source>
        <translation>면에서 %1번 법선을 사용하지만 법선은 1부터 세어 %2개입니다</translation>
    </message>
    <message>
        <source>the material “%1” is not defined, so its faces are plain</source>
        <translation>“%1” 재질이 정의되지 않아 해당 면을 재질 없이 표시합니다</translation>
    </message>
    <message>
        <source>the texture “%1” was not found, and was left out</source>
        <translation>“%1” 텍스처를 찾을 수 없어 제외했습니다</translation>
    </message>
    <message>
        <source>the material file “%1” could not be read, so its colours and textures are missing</source>
        <translation>재질 파일(“%1”)을 읽을 수 없어 해당 색상과 텍스처가 빠졌습니다</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>파일을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>the texture “%1” was left out: %2</source>
        <translation>“%1” 텍스처를 제외했습니다: %2</translation>
    </message>
    <message>
        <source>line %1 of “%2” was not understood, and was ignored</source>
        <translation>“%2”의 %1번째 줄을 해석할 수 없어 무시했습니다</translation>
    </message>
    <message>
        <source>only textures of colour (map_Kd) are supported, and the others were left out</source>
        <translation>색상 텍스처(map_Kd)만 지원되므로 나머지는 제외했습니다</translation>
    </message>
    <message>
        <source>none of the model&apos;s faces has any area</source>
        <translation>모델에 면적이 있는 면이 하나도 없습니다</translation>
    </message>
</context>
<context>
    <name>Object</name>
    <message>
        <source>Solid group</source>
        <translation>입체 그룹</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>호</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>다각형</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>폴리라인</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>타원</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>정다각형</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>치수</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>패스</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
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
        <translation>US 레터</translation>
    </message>
    <message>
        <source>US Legal</source>
        <translation>US 리걸</translation>
    </message>
    <message>
        <source>Tabloid</source>
        <translation>타블로이드</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>도판</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>슬라이드, 16:9</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
    </message>
    <message>
        <source>Icon, 16 px</source>
        <translation>아이콘, 16 px</translation>
    </message>
    <message>
        <source>Icon, 32 px</source>
        <translation>아이콘, 32 px</translation>
    </message>
    <message>
        <source>Icon, 64 px</source>
        <translation>아이콘, 64 px</translation>
    </message>
    <message>
        <source>Icon, 256 px</source>
        <translation>아이콘, 256 px</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>단색</translation>
    </message>
    <message>
        <source>Hatch</source>
        <translation>해치</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>타일</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>선형</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>방사형</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>그레이디언트</translation>
    </message>
</context>
<context>
    <name>PaintHandles</name>
    <message>
        <source>Change gradient</source>
        <translation>그레이디언트 변경</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>정지점 추가</translation>
    </message>
    <message>
        <source>Remove stop</source>
        <translation>정지점 제거</translation>
    </message>
    <message>
        <source>A gradient needs two stops. Press Delete again to remove the whole object.</source>
        <translation>그레이디언트에는 정지점이 두 개 필요합니다. Delete 키를 다시 누르면 개체 전체가 삭제됩니다.</translation>
    </message>
    <message>
        <source>Drag the gradient&apos;s ends and stops · Shift constrains · Double-click its line to add a stop</source>
        <translation>그레이디언트의 끝점과 정지점 드래그 · Shift: 일정 단위로 제한 · 선을 더블 클릭하여 정지점 추가</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Grey %1</source>
        <translation>회색 %1</translation>
    </message>
    <message>
        <source>Figure Inks</source>
        <translation>삽화용 잉크</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>종이</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>잉크</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>보조선</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation>연한 파랑</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>적갈색</translation>
    </message>
    <message>
        <source>Pale rust</source>
        <translation>연한 적갈색</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>청록</translation>
    </message>
    <message>
        <source>Pale teal</source>
        <translation>연한 청록</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>금색</translation>
    </message>
    <message>
        <source>Sixteen for Sprites</source>
        <translation>스프라이트용 16색</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>밤하늘</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>땅거미</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>슬레이트</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>안개</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>크림</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>와인</translation>
    </message>
    <message>
        <source>Berry</source>
        <translation>산딸기</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>잉걸불</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>꿀</translation>
    </message>
    <message>
        <source>Bark</source>
        <translation>나무껍질</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>복숭아</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>소나무</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>나뭇잎</translation>
    </message>
    <message>
        <source>Sprout</source>
        <translation>새싹</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>바다</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>하늘</translation>
    </message>
    <message>
        <source>Four Greens</source>
        <translation>초록 4색</translation>
    </message>
    <message>
        <source>Darkest</source>
        <translation>가장 어두운 색</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어두운 색</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝은 색</translation>
    </message>
    <message>
        <source>Lightest</source>
        <translation>가장 밝은 색</translation>
    </message>
    <message>
        <source>Black, White and Red</source>
        <translation>검정, 흰색, 빨강</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>White</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Sixteen Greys</source>
        <translation>회색 16단계</translation>
    </message>
</context>
<context>
    <name>PaletteCommands</name>
    <message>
        <source>The palette is full: it has at most %1 entries.</source>
        <translation>팔레트가 가득 찼습니다. 항목은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Add palette entry</source>
        <translation>팔레트 항목 추가</translation>
    </message>
    <message>
        <source>Change palette entry</source>
        <translation>팔레트 항목 변경</translation>
    </message>
    <message>
        <source>Rename palette entry</source>
        <translation>팔레트 항목 이름 바꾸기</translation>
    </message>
    <message>
        <source>Remove palette entry</source>
        <translation>팔레트 항목 제거</translation>
    </message>
    <message>
        <source>Remove unused palette entries</source>
        <translation>사용하지 않는 팔레트 항목 제거</translation>
    </message>
    <message>
        <source>Move palette entry</source>
        <translation>팔레트 항목 이동</translation>
    </message>
    <message>
        <source>Nothing was collected. That would make %1 entries, and a palette has at most %2.</source>
        <translation>색상을 수집하지 못했습니다. 수집하면 항목이 %1개가 되는데 팔레트 항목은 최대 %2개입니다.</translation>
    </message>
    <message>
        <source>Collect colours</source>
        <translation>색상 수집</translation>
    </message>
    <message>
        <source>No object that can be selected uses “%1”.</source>
        <translation>선택할 수 있는 개체 중에 “%1” 항목을 사용하는 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Load palette</source>
        <translation>팔레트 불러오기</translation>
    </message>
    <message>
        <source>The drawing looks as it did. Those of its colours that the new palette lacks no longer follow an entry.</source>
        <translation>드로잉의 모습은 그대로입니다. 새 팔레트에 없는 색상은 항목과의 연결이 해제되었습니다.</translation>
    </message>
    <message>
        <source>Swap palette colours</source>
        <translation>팔레트 색상 교체</translation>
    </message>
</context>
<context>
    <name>PaletteFiles</name>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP 팔레트 (*.gpl)</translation>
    </message>
    <message>
        <source>The palette was not loaded. %1</source>
        <translation>팔레트를 불러오지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>팔레트 불러오기</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>색상 교체</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>팔레트 저장</translation>
    </message>
    <message>
        <source>Saved the palette as “%1”.</source>
        <translation>팔레트를 “%1” 파일에 저장했습니다.</translation>
    </message>
    <message>
        <source>The palette was not saved. %1</source>
        <translation>팔레트를 저장하지 못했습니다. %1</translation>
    </message>
</context>
<context>
    <name>PathCommands</name>
    <message>
        <source>Of solids, only an extrusion or a revolution has an outline to work on.</source>
        <translation>입체 중에서는 돌출체와 회전체에만 편집할 윤곽선이 있습니다.</translation>
    </message>
    <message>
        <source>A stroke has more than the limit of %L1 dashes for an outline, so nothing was changed.</source>
        <translation>획의 파선 조각이 윤곽선 변환 한도 %L1개를 넘어 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>The selection holds hidden or locked objects. Show and unlock them first.</source>
        <translation>선택 항목에 숨겨지거나 잠긴 개체가 있습니다. 먼저 표시하고 잠금을 해제하십시오.</translation>
    </message>
    <message>
        <source>That would leave nothing, so the objects are unchanged.</source>
        <translation>아무것도 남지 않게 되므로 개체를 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Convert to path</source>
        <translation>패스로 변환</translation>
    </message>
    <message>
        <source>The selection holds only paths already.</source>
        <translation>선택 항목이 이미 모두 패스입니다.</translation>
    </message>
    <message>
        <source>Stroke to path</source>
        <translation>획을 패스로 변환</translation>
    </message>
    <message>
        <source>Nothing in the selection has a stroke.</source>
        <translation>선택 항목에 획이 있는 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>방향 반전</translation>
    </message>
    <message>
        <source>Nothing in the selection has a direction.</source>
        <translation>선택 항목에 방향이 있는 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>합집합</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>차집합</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>교집합</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>교차 영역 제외</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>결합</translation>
    </message>
    <message>
        <source>Break apart</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Nothing in the selection has more than one subpath.</source>
        <translation>선택 항목에 하위 패스가 둘 이상인 개체가 없습니다.</translation>
    </message>
    <message>
        <source>Nothing would be left of one shape, so it is unchanged.</source>
        <translation>도형 1개는 아무것도 남지 않게 되므로 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing would be left of %L1 shapes, so they are unchanged.</source>
        <translation>도형 %L1개는 아무것도 남지 않게 되므로 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Points: %L1 before, %L2 after.</source>
        <translation>노드: %L1개 → %L2개</translation>
    </message>
    <message>
        <source>No point can be spared at this tolerance.</source>
        <translation>이 허용치로는 줄일 수 있는 노드가 없습니다.</translation>
    </message>
</context>
<context>
    <name>Pen</name>
    <message>
        <source>Round pen</source>
        <translation>둥근 펜</translation>
    </message>
    <message>
        <source>Square pen</source>
        <translation>사각 펜</translation>
    </message>
    <message>
        <source>Flat nib</source>
        <translation>납작 펜</translation>
    </message>
    <message>
        <source>Diamond pen</source>
        <translation>마름모 펜</translation>
    </message>
    <message>
        <source>Ellipse pen</source>
        <translation>타원 펜</translation>
    </message>
    <message>
        <source>Polygon pen</source>
        <translation>다각형 펜</translation>
    </message>
    <message>
        <source>Bitmap pen</source>
        <translation>비트맵 펜</translation>
    </message>
    <message>
        <source>Span pen</source>
        <translation>스팬 펜</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Pentagon</source>
        <translation>오각형</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>육각형</translation>
    </message>
    <message>
        <source>Chisel</source>
        <translation>끌</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>쐐기</translation>
    </message>
</context>
<context>
    <name>PenField</name>
    <message>
        <source>Aspect</source>
        <translation>비율</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>The pen&apos;s height over its width</source>
        <translation>펜의 너비에 대한 높이의 비율</translation>
    </message>
    <message>
        <source>The pen&apos;s tilt, clockwise</source>
        <translation>펜의 기울기(시계 방향)</translation>
    </message>
    <message>
        <source>Edit the pen&apos;s shape</source>
        <translation>펜 모양 편집</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>편집…</translation>
    </message>
    <message>
        <source>Bitmap pen</source>
        <translation>비트맵 펜</translation>
    </message>
</context>
<context>
    <name>PenTool</name>
    <message>
        <source>Draw path</source>
        <translation>패스 그리기</translation>
    </message>
    <message>
        <source>Continue path</source>
        <translation>패스 이어 그리기</translation>
    </message>
    <message>
        <source>Drag out the tangent · Alt breaks it · Shift keeps to steps of 15°</source>
        <translation>드래그하여 핸들 끌어내기 · Alt: 핸들 꺾기 · Shift: 15° 단위</translation>
    </message>
    <message>
        <source>Click or drag to go on with this path · Shift starts a new one</source>
        <translation>클릭하거나 드래그하여 이 패스 이어 그리기 · Shift: 새 패스 시작</translation>
    </message>
    <message>
        <source>Click for a corner, or drag for a smooth point · Start on the end of a path to go on with it</source>
        <translation>클릭하면 모서리 노드, 드래그하면 매끄러운 노드 · 패스 끝에서 시작하면 이어 그리기</translation>
    </message>
    <message>
        <source>Click or drag the next point, or the first to close · Enter finishes · Backspace removes the last point</source>
        <translation>다음 노드를 클릭 또는 드래그, 첫 노드에서 닫기 · Enter: 완료 · Backspace: 마지막 노드 제거</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>Draw freehand</source>
        <translation>자유 곡선 그리기</translation>
    </message>
    <message>
        <source>Let go to close the path</source>
        <translation>놓으면 패스가 닫힙니다</translation>
    </message>
    <message>
        <source>Drag to draw · End at the start to close · Zoom in for finer detail</source>
        <translation>드래그하여 그리기 · 시작점에서 끝내면 닫기 · 확대하면 더 세밀하게</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Nothing was joined. Choose two ends, or any number of ends that touch.</source>
        <translation>연결된 것이 없습니다. 끝점 두 개를 선택하거나 서로 맞닿은 끝점들을 선택하십시오.</translation>
    </message>
    <message>
        <source>Nudge points</source>
        <translation>노드 미세 이동</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>노드 추가</translation>
    </message>
    <message>
        <source>Move tangent</source>
        <translation>핸들 이동</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>노드 이동</translation>
    </message>
    <message>
        <source>Bend segment</source>
        <translation>세그먼트 구부리기</translation>
    </message>
    <message>
        <source>Move segment</source>
        <translation>세그먼트 이동</translation>
    </message>
    <message>
        <source>Drag to move · Alt-drag pulls out tangents · Double-click for corner or smooth · Shift adds</source>
        <translation>드래그하여 이동 · Alt+드래그: 핸들 끌어내기 · 더블 클릭: 모서리/매끄러운 노드 전환 · Shift: 선택에 추가</translation>
    </message>
    <message>
        <source>Drag to shape the curve · Alt moves this tangent alone · Shift keeps to steps of 15°</source>
        <translation>드래그하여 곡선 다듬기 · Alt: 이 핸들만 이동 · Shift: 15° 단위</translation>
    </message>
    <message>
        <source>Drag to move a line or bend a curve · Alt bends a line · Double-click adds a point</source>
        <translation>드래그하여 직선 이동 또는 곡선 구부리기 · Alt: 직선 구부리기 · 더블 클릭: 노드 추가</translation>
    </message>
    <message>
        <source>Click an object to edit its points · Shift adds another</source>
        <translation>개체를 클릭하여 노드 편집 · Shift: 다른 개체 추가</translation>
    </message>
    <message>
        <source>To edit this object point by point, choose Path &gt; Convert to Path</source>
        <translation>이 개체를 노드 단위로 편집하려면 패스 &gt; 패스로 변환을 선택하십시오</translation>
    </message>
    <message>
        <source>Zoom in to see the points, or drag a box round some</source>
        <translation>확대하여 노드를 보거나 상자를 드래그하여 노드 선택</translation>
    </message>
    <message>
        <source>Drag or nudge the points · Delete removes them · Shift+click adds or takes away</source>
        <translation>노드 드래그 또는 미세 이동 · Delete: 삭제 · Shift+클릭: 선택에 추가 또는 제외</translation>
    </message>
    <message>
        <source>Click a point, or drag a box round several · Double-click the path to add a point</source>
        <translation>노드를 클릭하거나 상자를 드래그하여 여러 개 선택 · 패스를 더블 클릭하여 노드 추가</translation>
    </message>
</context>
<context>
    <name>Points</name>
    <message>
        <source>Make corner</source>
        <translation>모서리 노드로 변환</translation>
    </message>
    <message>
        <source>Make smooth</source>
        <translation>매끄러운 노드로 변환</translation>
    </message>
    <message>
        <source>Make segments lines</source>
        <translation>세그먼트를 직선으로 변환</translation>
    </message>
    <message>
        <source>Make segments curves</source>
        <translation>세그먼트를 곡선으로 변환</translation>
    </message>
    <message>
        <source>Add middle points</source>
        <translation>중간 노드 추가</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>노드 삭제</translation>
    </message>
    <message>
        <source>Join ends</source>
        <translation>끝점 연결</translation>
    </message>
    <message>
        <source>Break at points</source>
        <translation>노드에서 끊기</translation>
    </message>
    <message>
        <source>Reverse subpaths</source>
        <translation>하위 패스 방향 반전</translation>
    </message>
</context>
<context>
    <name>PolygonTool</name>
    <message>
        <source>Draw polygon</source>
        <translation>다각형 그리기</translation>
    </message>
    <message>
        <source>Draw polyline</source>
        <translation>폴리라인 그리기</translation>
    </message>
    <message>
        <source>Click the first point of a polygon or a polyline</source>
        <translation>다각형 또는 폴리라인의 첫 점 클릭</translation>
    </message>
    <message>
        <source>Click the next point · Shift keeps to steps of 15° · Enter finishes · Esc cancels</source>
        <translation>다음 점 클릭 · Shift: 15° 단위 · Enter: 완료 · Esc: 취소</translation>
    </message>
    <message>
        <source>Click the next point, or the first to close · Enter finishes · Backspace removes the last point</source>
        <translation>다음 점 클릭, 첫 점을 클릭하면 닫기 · Enter: 완료 · Backspace: 마지막 점 제거</translation>
    </message>
</context>
<context>
    <name>Print</name>
    <message>
        <source>the printer did not take the job</source>
        <translation>프린터가 인쇄 작업을 받지 않았습니다</translation>
    </message>
    <message>
        <source>the page would take more than the limit of %1 sheets</source>
        <translation>페이지를 인쇄하는 데 필요한 용지가 한도 %1장을 넘습니다</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Burin</source>
        <translation>Burin</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>취소하는 중…</translation>
    </message>
</context>
<context>
    <name>ProposalPopup</name>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Apply (Enter)</source>
        <translation>적용 (Enter)</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Round corners</source>
        <translation>둥근 모서리</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>원본 유지</translation>
    </message>
    <message>
        <source>A negative distance goes in, or to the other side.</source>
        <translation>거리가 음수이면 안쪽 또는 반대쪽으로 이동합니다.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>단순화</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용치</translation>
    </message>
    <message>
        <source>How far the path may move.</source>
        <translation>패스가 벗어날 수 있는 최대 거리입니다.</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Draw rectangle</source>
        <translation>사각형 그리기</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle, or click two corners</source>
        <translation>드래그하거나 두 모서리를 클릭하여 사각형 그리기</translation>
    </message>
    <message>
        <source>Shift makes a square · Alt draws from the centre</source>
        <translation>Shift: 정사각형 · Alt: 중심에서 그리기</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>a picture of %1 × %2 pixels is outside the limits of 1 to %3 a side and %4 in all</source>
        <translation>%1 × %2픽셀 이미지는 한도(한 변 1~%3픽셀, 전체 %4픽셀)를 벗어납니다</translation>
    </message>
    <message>
        <source>there is not enough memory to draw %1 × %2 pixels</source>
        <translation>%1 × %2픽셀을 그릴 메모리가 부족합니다</translation>
    </message>
</context>
<context>
    <name>RowMenu</name>
    <message>
        <source>Re&amp;name</source>
        <translation>이름 바꾸기(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>표시(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Unloc&amp;k</source>
        <translation>잠금 해제(&amp;K)</translation>
    </message>
    <message>
        <source>Loc&amp;k</source>
        <translation>잠금(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Copy</source>
        <comment>verb: drag a duplicate</comment>
        <translation>복사</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Click an object, or drag a box round several · Shift adds to the selection</source>
        <translation>개체를 클릭하거나 상자를 드래그하여 여러 개 선택 · Shift: 선택에 추가</translation>
    </message>
    <message>
        <source>Drag a corner to rotate, a side to skew, or the cross to move the centre · Click again to scale</source>
        <translation>모서리를 드래그하면 회전, 변은 기울이기, 십자는 중심 이동 · 다시 클릭하면 크기 조절</translation>
    </message>
    <message>
        <source>Within a group · Drag to move · Esc leaves the group</source>
        <translation>그룹 내부 · 드래그하여 이동 · Esc: 그룹에서 나가기</translation>
    </message>
    <message>
        <source>Drag to move · Shift keeps the direction · Alt drags a copy · Click again to rotate and skew</source>
        <translation>드래그하여 이동 · Shift: 방향 고정 · Alt: 복사 · 다시 클릭하면 회전 및 기울이기</translation>
    </message>
</context>
<context>
    <name>ShadowField</name>
    <message>
        <source>How far the shadow falls to the right</source>
        <translation>그림자가 오른쪽으로 떨어지는 거리</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>How far the shadow falls downwards</source>
        <translation>그림자가 아래쪽으로 떨어지는 거리</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The shadow&apos;s blur</source>
        <translation>그림자의 흐림 정도</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>흐림</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Open</source>
        <translation>열림</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>활꼴</translation>
    </message>
    <message>
        <source>Pie</source>
        <translation>부채꼴</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>평행</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>수평</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>수직</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>정사각형</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>가위표</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>십자</translation>
    </message>
    <message>
        <source>From the page&apos;s left edge</source>
        <translation>페이지 왼쪽 가장자리로부터의 거리</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From the page&apos;s top edge</source>
        <translation>페이지 위쪽 가장자리로부터의 거리</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Radius; both, while they are equal</source>
        <translation>반지름. 두 반지름이 같으면 함께 변경</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>The second radius alone</source>
        <translation>두 번째 반지름만 변경</translation>
    </message>
    <message>
        <source>Ry</source>
        <translation>Ry</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Angle, clockwise</source>
        <translation>각도(시계 방향)</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>From</source>
        <translation>시작점</translation>
    </message>
    <message>
        <source>To</source>
        <translation>끝점</translation>
    </message>
    <message>
        <source>Where it starts, clockwise</source>
        <translation>시작 각도(시계 방향)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>How far it runs, clockwise</source>
        <translation>호가 이어지는 각도(시계 방향)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>중심각</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>반지름</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>양 끝</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>닫힘</translation>
    </message>
    <message>
        <source>The first point&apos;s angle, clockwise</source>
        <translation>첫 꼭짓점의 각도(시계 방향)</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>꼭짓점 수</translation>
    </message>
    <message>
        <source>How far the sides are drawn in</source>
        <translation>변이 안쪽으로 들어가는 정도</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>At</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>표식</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Size across</source>
        <translation>표식의 너비</translation>
    </message>
    <message>
        <source>The radius of its arc</source>
        <translation>호의 반지름</translation>
    </message>
    <message>
        <source>From the first point to the line; negative for the other side</source>
        <translation>첫 점에서 치수선까지의 거리. 음수이면 반대쪽</translation>
    </message>
    <message>
        <source>The most decimals shown</source>
        <translation>표시할 최대 소수 자릿수</translation>
    </message>
    <message>
        <source>A label of your own: &lt;&gt; stands for the measure, %%c for Ø, %%p for ± and %%d for °</source>
        <translation>사용자 지정 레이블: &lt;&gt; = 측정값, %%c = Ø, %%p = ±, %%d = °</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>소수 자릿수</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>꼭짓점</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>모서리</translation>
    </message>
</context>
<context>
    <name>ShapeHandles</name>
    <message>
        <source>Change shape</source>
        <translation>도형 변경</translation>
    </message>
</context>
<context>
    <name>Snap</name>
    <message>
        <source>Endpoint</source>
        <translation>끝점</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>교차점</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Quadrant</source>
        <translation>사분점</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>중간점</translation>
    </message>
    <message>
        <source>Perpendicular</source>
        <translation>직교</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>접점</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>안내선</translation>
    </message>
    <message>
        <source>On path</source>
        <translation>패스 위</translation>
    </message>
    <message>
        <source>In line</source>
        <translation>정렬선</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Whole pixel</source>
        <translation>정수 픽셀</translation>
    </message>
</context>
<context>
    <name>Solid</name>
    <message>
        <source>Orthographic</source>
        <translation>정투상</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>등각</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>원근</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>플랫</translation>
    </message>
    <message>
        <source>Gouraud</source>
        <translation>고러드</translation>
    </message>
    <message>
        <source>Per pixel</source>
        <translation>픽셀별</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>돌출체</translation>
    </message>
    <message>
        <source>Revolution</source>
        <translation>회전체</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>직육면체</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>구</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>원기둥</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>원뿔</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>토러스</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>와이어</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>형태</translation>
    </message>
    <message>
        <source>Depth, from front to back</source>
        <translation>앞에서 뒤까지의 깊이</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>The radius of the tube, as a part of the whole radius</source>
        <translation>전체 반지름에 대한 튜브 반지름의 비율</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>튜브</translation>
    </message>
    <message>
        <source>From the upright axis to the left of the outline</source>
        <translation>수직축에서 윤곽선 왼쪽까지의 거리</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>How far the outline is revolved</source>
        <translation>윤곽선을 회전시키는 각도</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>회전각</translation>
    </message>
    <message>
        <source>Yaw, about its upright axis</source>
        <translation>요: 수직축을 중심으로 회전</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>요</translation>
    </message>
    <message>
        <source>Pitch, which shows its top</source>
        <translation>피치: 윗면이 보이도록 회전</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>피치</translation>
    </message>
    <message>
        <source>Roll, clockwise</source>
        <translation>롤: 시계 방향으로 회전</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>롤</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>투영</translation>
    </message>
    <message>
        <source>How far away the eye is, in radii of the solid</source>
        <translation>시점까지의 거리(입체 반지름의 배수)</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>Towards the front of its group</source>
        <translation>그룹 앞쪽으로 띄우는 거리</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>띄우기</translation>
    </message>
    <message>
        <source>What is drawn</source>
        <translation>표시 방식</translation>
    </message>
    <message>
        <source>Spin, in degrees a second</source>
        <translation>자전 속도(초당 각도)</translation>
    </message>
    <message>
        <source>Spin °/s</source>
        <translation>자전 °/s</translation>
    </message>
    <message>
        <source>Where the light is worked out</source>
        <translation>조명을 계산하는 단위</translation>
    </message>
    <message>
        <source>Facets in a full turn of a curve; 0 for automatic</source>
        <translation>곡선 한 바퀴의 분할 수. 0이면 자동</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>분할 수</translation>
    </message>
    <message>
        <source>Faces that meet at a larger angle keep a sharp edge</source>
        <translation>이보다 큰 각도로 만나는 면은 모서리를 날카롭게 유지</translation>
    </message>
    <message>
        <source>Crease</source>
        <translation>모서리 각</translation>
    </message>
    <message>
        <source>How much of its colour shows without light</source>
        <translation>조명 없이도 색상이 보이는 정도</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>주변광</translation>
    </message>
    <message>
        <source>How much light it scatters</source>
        <translation>빛을 산란시키는 정도</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>난반사</translation>
    </message>
    <message>
        <source>How bright its highlights are</source>
        <translation>하이라이트의 밝기</translation>
    </message>
    <message>
        <source>Specular</source>
        <translation>정반사</translation>
    </message>
    <message>
        <source>How tight its highlights are</source>
        <translation>하이라이트가 좁게 모이는 정도</translation>
    </message>
    <message>
        <source>Shininess</source>
        <translation>광택</translation>
    </message>
    <message>
        <source>How many times the fill repeats across each side</source>
        <translation>각 면에서 채우기가 반복되는 횟수</translation>
    </message>
    <message>
        <source>Texture repeats</source>
        <translation>텍스처 반복</translation>
    </message>
</context>
<context>
    <name>SolidEdits</name>
    <message>
        <source>Select a shape, a path or a text to make a solid of.</source>
        <translation>입체로 만들 도형, 패스 또는 텍스트를 선택하십시오.</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>돌출</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>회전체 만들기</translation>
    </message>
    <message>
        <source>Insert solid: %1</source>
        <translation>입체 삽입: %1</translation>
    </message>
    <message>
        <source>An imported model has no flat outline to go back to.</source>
        <translation>가져온 모델에는 되돌릴 평면 윤곽선이 없습니다.</translation>
    </message>
    <message>
        <source>Make flat</source>
        <translation>평면으로 되돌리기</translation>
    </message>
    <message>
        <source>Select two or more solids, shapes or texts to combine.</source>
        <translation>결합할 입체, 도형 또는 텍스트를 둘 이상 선택하십시오.</translation>
    </message>
    <message>
        <source>Combine solids</source>
        <translation>입체 결합</translation>
    </message>
</context>
<context>
    <name>SolidTool</name>
    <message>
        <source>Turn solid</source>
        <translation>입체 회전</translation>
    </message>
    <message>
        <source>Shift makes it as high as it is wide · Alt draws from the centre · Esc cancels</source>
        <translation>Shift: 높이를 너비와 같게 · Alt: 중심에서 그리기 · Esc: 취소</translation>
    </message>
    <message>
        <source>Drag or use the arrow keys to turn it · Shift keeps to steps of 15° · Alt rolls it</source>
        <translation>드래그하거나 화살표 키로 회전 · Shift: 15° 단위 · Alt: 롤</translation>
    </message>
    <message>
        <source>Choose Extrude or Revolve in the inspector to make a solid of the selection</source>
        <translation>속성 패널에서 돌출 또는 회전체 만들기를 선택하면 선택 항목이 입체가 됩니다</translation>
    </message>
    <message>
        <source>Drag to insert a solid: %1 · Drag a solid to turn it · Click a shape or a text to extrude or revolve it</source>
        <translation>드래그하여 입체 삽입: %1 · 입체를 드래그하여 회전 · 도형이나 텍스트를 클릭하여 돌출 또는 회전체 만들기</translation>
    </message>
</context>
<context>
    <name>StarTool</name>
    <message>
        <source>Draw star</source>
        <translation>별 그리기</translation>
    </message>
    <message>
        <source>Draw regular polygon</source>
        <translation>정다각형 그리기</translation>
    </message>
    <message>
        <source>Drag from the centre to a corner, or click each</source>
        <translation>중심에서 꼭짓점까지 드래그하거나 각각 클릭</translation>
    </message>
    <message>
        <source>Shift keeps to steps of 15° · Alt aims at a side&apos;s middle</source>
        <translation>Shift: 15° 단위 · Alt: 변의 중간점 기준</translation>
    </message>
</context>
<context>
    <name>Svg</name>
    <message>
        <source>the file expands to more than the limit of %1 elements</source>
        <translation>파일을 펼치면 요소가 한도 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>something that the file refers to is not in it, or is of the wrong kind</source>
        <translation>파일에서 참조하는 대상이 없거나 종류가 맞지 않습니다</translation>
    </message>
    <message>
        <source>a reference to a part of another file was not followed</source>
        <translation>다른 파일의 일부를 가리키는 참조는 따라가지 않았습니다</translation>
    </message>
    <message>
        <source>the spread of a shadow was ignored</source>
        <translation>그림자의 확산 값을 무시했습니다</translation>
    </message>
    <message>
        <source>a filter that is neither a blur nor a drop shadow was ignored</source>
        <translation>흐림이나 그림자가 아닌 필터를 무시했습니다</translation>
    </message>
    <message>
        <source>a filter that repeats its source was ignored</source>
        <translation>소스를 반복하는 필터를 무시했습니다</translation>
    </message>
    <message>
        <source>an embedded image could not be read, and was left out</source>
        <translation>포함된 이미지를 읽을 수 없어 제외했습니다</translation>
    </message>
    <message>
        <source>the linked image “%1” could not be read, and was left out</source>
        <translation>연결된 이미지(“%1”)를 읽을 수 없어 제외했습니다</translation>
    </message>
    <message>
        <source>an object was too large to hold, and was left out</source>
        <translation>너무 커서 담을 수 없는 개체를 제외했습니다</translation>
    </message>
    <message>
        <source>the drawing&apos;s width and height must be greater than zero</source>
        <translation>드로잉의 너비와 높이는 0보다 커야 합니다</translation>
    </message>
    <message>
        <source>the page&apos;s size was past its limit, so the drawing was scaled to fit</source>
        <translation>페이지 크기가 한도를 넘어 드로잉의 크기를 한도에 맞게 조절했습니다</translation>
    </message>
    <message>
        <source>a &lt;%1&gt; has an error in its data, and was drawn only up to it</source>
        <translation>&lt;%1&gt; 요소의 데이터에 오류가 있어 그 앞까지만 그렸습니다</translation>
    </message>
    <message>
        <source>HTML in a &lt;foreignObject&gt; was replaced by the file&apos;s plain fallback</source>
        <translation>&lt;foreignObject&gt; 안의 HTML을 파일에 있는 일반 대체 콘텐츠로 바꿨습니다</translation>
    </message>
    <message>
        <source>a value of “%1” was past its limit, and was brought within it</source>
        <translation>“%1” 값이 한도를 넘어 한도 이내로 조정했습니다</translation>
    </message>
    <message>
        <source>a selector in a style sheet was not understood, and was ignored</source>
        <translation>스타일 시트의 선택자를 해석할 수 없어 무시했습니다</translation>
    </message>
    <message>
        <source>text that flows in a shape was wrapped in that shape’s box</source>
        <translation>도형 안에 흘린 텍스트를 그 도형의 경계 상자에 맞춰 줄 바꿈했습니다</translation>
    </message>
    <message>
        <source>a clip, mask or filter on a part of a text was ignored</source>
        <translation>텍스트 일부에 적용된 클리핑, 마스크 또는 필터를 무시했습니다</translation>
    </message>
    <message>
        <source>a direction forced on a part of a line of text was not kept</source>
        <translation>텍스트 줄의 일부에 강제로 지정된 방향은 유지되지 않았습니다</translation>
    </message>
    <message>
        <source>the file&apos;s entities expand to more than the limit of %1 characters</source>
        <translation>파일의 엔티티를 펼치면 한도 %1자를 넘습니다</translation>
    </message>
    <message>
        <source>the file ends before &lt;%1&gt; is closed</source>
        <translation>&lt;%1&gt; 요소가 닫히기 전에 파일이 끝납니다</translation>
    </message>
    <message>
        <source>this is not well-formed XML: %1</source>
        <translation>올바른 형식의 XML이 아닙니다: %1</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 elements</source>
        <translation>파일의 요소가 한도 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>this is not an SVG file: it starts with &lt;%1&gt;</source>
        <translation>SVG 파일이 아닙니다. &lt;%1&gt; 요소로 시작합니다</translation>
    </message>
    <message>
        <source>the namespace of &lt;svg&gt; is not http://www.w3.org/2000/svg</source>
        <translation>&lt;svg&gt; 요소의 네임스페이스가 http://www.w3.org/2000/svg 값과 다릅니다</translation>
    </message>
    <message>
        <source>a style sheet or entity from outside the file was not read</source>
        <translation>파일 외부의 스타일 시트 또는 엔티티는 읽지 않았습니다</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not supported, and was left out</source>
        <translation>&lt;%1&gt; 요소는 지원되지 않아 제외했습니다</translation>
    </message>
    <message>
        <source>“%1” is not supported, and was ignored</source>
        <translation>“%1” 항목은 지원되지 않아 무시했습니다</translation>
    </message>
    <message>
        <source>a value of “%1” was not understood, and was ignored</source>
        <translation>“%1” 값을 해석할 수 없어 무시했습니다</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>아래 첨자</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>위 첨자</translation>
    </message>
    <message>
        <source>Align to where the writing starts</source>
        <translation>글이 시작하는 쪽으로 정렬</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>왼쪽 정렬</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>가운데 정렬</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>오른쪽 정렬</translation>
    </message>
    <message>
        <source>Justify</source>
        <translation>양쪽 정렬</translation>
    </message>
    <message>
        <source>Anchor at the top</source>
        <translation>기준점: 위쪽</translation>
    </message>
    <message>
        <source>Anchor in the middle</source>
        <translation>기준점: 가운데</translation>
    </message>
    <message>
        <source>Anchor on the baseline</source>
        <translation>기준점: 기준선</translation>
    </message>
    <message>
        <source>Anchor at the bottom</source>
        <translation>기준점: 아래쪽</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>굵게</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>기울임꼴</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>밑줄</translation>
    </message>
    <message>
        <source>Strike-through</source>
        <translation>취소선</translation>
    </message>
    <message>
        <source>Small Capitals</source>
        <translation>작은 대문자</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>커닝</translation>
    </message>
    <message>
        <source>Vertical Writing</source>
        <translation>세로쓰기</translation>
    </message>
    <message>
        <source>Flip on Path</source>
        <translation>패스에서 뒤집기</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Change wrapping width</source>
        <translation>줄 바꿈 너비 변경</translation>
    </message>
    <message>
        <source>Cut text</source>
        <translation>텍스트 잘라내기</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>텍스트 붙여넣기</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>verb: enter text</comment>
        <translation>입력</translation>
    </message>
    <message>
        <source>Click where a text should start, or in a text to edit it · Drag out a box for it to wrap in</source>
        <translation>텍스트를 시작할 위치나 편집할 텍스트 클릭 · 드래그하여 줄 바꿈 상자 만들기</translation>
    </message>
    <message>
        <source>Type the text · Enter starts a new line · Esc finishes</source>
        <translation>텍스트 입력 · Enter: 새 줄 · Esc: 완료</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Sans Serif</source>
        <extracomment>Font families, parted by commas, for the characters that the desktop&apos;s font lacks. They decide the forms of Han characters.</extracomment>
        <translation>Noto Sans CJK KR,Source Han Sans KR,Malgun Gothic,Apple SD Gothic Neo,NanumGothic</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Bricks</source>
        <translation>벽돌</translation>
    </message>
    <message>
        <source>Herringbone</source>
        <translation>헤링본</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>쪽마루</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>직조</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>널빤지</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>보도블록</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>벌집</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>비늘</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>물결</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>지그재그</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>갈매기무늬</translation>
    </message>
    <message>
        <source>Greek key</source>
        <translation>번개무늬</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>격자무늬</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>마름모</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>삼각형</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>체크</translation>
    </message>
    <message>
        <source>Gingham</source>
        <translation>깅엄</translation>
    </message>
    <message>
        <source>Houndstooth</source>
        <translation>하운드투스</translation>
    </message>
    <message>
        <source>Twill</source>
        <translation>능직</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>물방울</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>십자</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>꽃</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>풀</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>비</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>짧은 선</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>모래</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>콘크리트</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>망점</translation>
    </message>
</context>
<context>
    <name>TilePane</name>
    <message>
        <source>Patterns</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Edit the pattern&apos;s cells</source>
        <translation>패턴의 셀 편집</translation>
    </message>
    <message>
        <source>Edit cells</source>
        <translation>셀 편집</translation>
    </message>
    <message>
        <source>Colour of the cells</source>
        <translation>셀 색상</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Vector tile</source>
        <translation>벡터 타일</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>From this drawing</source>
        <translation>이 드로잉의 타일</translation>
    </message>
    <message>
        <source>Vector tile %L1</source>
        <translation>벡터 타일 %L1</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Groups and tiles would lie more than %1 deep within each other, which cannot be saved.</source>
        <translation>그룹과 타일의 중첩이 %1단계를 넘게 되어 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>A tile needs both a width and a height. Select something larger.</source>
        <translation>타일에는 너비와 높이가 모두 필요합니다. 더 큰 개체를 선택하십시오.</translation>
    </message>
    <message>
        <source>The tile is ready. Select what should have it, and choose Tile as its paint.</source>
        <translation>타일을 만들었습니다. 적용할 개체를 선택하고 페인트로 타일을 고르십시오.</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>노드 편집</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>화살표</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>점</translation>
    </message>
    <message>
        <source>Arc by three points</source>
        <translation>3점 호</translation>
    </message>
    <message>
        <source>Arc by its centre</source>
        <translation>중심점 호</translation>
    </message>
    <message>
        <source>Elliptical arc</source>
        <translation>타원 호</translation>
    </message>
    <message>
        <source>Polygon and polyline</source>
        <translation>다각형 및 폴리라인</translation>
    </message>
    <message>
        <source>Regular polygon</source>
        <translation>정다각형</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>타원</translation>
    </message>
    <message>
        <source>Circle by its centre</source>
        <translation>중심점 원</translation>
    </message>
    <message>
        <source>Solid box</source>
        <translation>입체 직육면체</translation>
    </message>
    <message>
        <source>Solid sphere</source>
        <translation>입체 구</translation>
    </message>
    <message>
        <source>Solid cylinder</source>
        <translation>입체 원기둥</translation>
    </message>
    <message>
        <source>Solid cone</source>
        <translation>입체 원뿔</translation>
    </message>
    <message>
        <source>Solid torus</source>
        <translation>입체 토러스</translation>
    </message>
    <message>
        <source>Bézier pen</source>
        <translation>베지어 펜</translation>
    </message>
    <message>
        <source>Freehand pencil</source>
        <translation>자유 곡선 연필</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>치수</translation>
    </message>
    <message>
        <source>Angular dimension</source>
        <translation>각도 치수</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>페인트 통</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>모션</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>What to snap to</source>
        <translation>스냅 대상</translation>
    </message>
</context>
<context>
    <name>Transforming</name>
    <message>
        <source>That would make the selection smaller than %L1 px, or take it more than %L2 px from the page.</source>
        <translation>선택 항목이 %L1 px보다 작아지거나 페이지에서 %L2 px보다 멀어지게 됩니다.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>뒤집기</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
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
        <translation>가장 가늘게</translation>
    </message>
    <message>
        <source>Extra light</source>
        <translation>아주 가늘게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>가늘게</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>중간</translation>
    </message>
    <message>
        <source>Semibold</source>
        <translation>약간 굵게</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>굵게</translation>
    </message>
    <message>
        <source>Extra bold</source>
        <translation>아주 굵게</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>가장 굵게</translation>
    </message>
</context>
<context>
    <name>burin::AdjustingPanel</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Take this edit back (Esc)</source>
        <translation>이 편집 취소 (Esc)</translation>
    </message>
    <message>
        <source>Keep this edit</source>
        <translation>이 편집 유지</translation>
    </message>
</context>
<context>
    <name>burin::AttributeField</name>
    <message>
        <source>Layer: %1</source>
        <translation>레이어: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change layer effects</source>
        <translation>레이어 효과 변경</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>개체</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>획</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>효과</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Kinds of paint, and hatches</source>
        <translation>페인트 종류 및 해치</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
</context>
<context>
    <name>burin::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>burin::BitGridEditor</name>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>%1: click or drag, or use the arrow keys and Space</source>
        <translation>%1: 클릭 또는 드래그하거나 화살표 키와 Space 사용</translation>
    </message>
    <message>
        <source>%1: columns</source>
        <translation>%1: 열</translation>
    </message>
    <message>
        <source>%1: rows</source>
        <translation>%1: 행</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>burin::BucketSection</name>
    <message>
        <source>Bucket</source>
        <translation>페인트 통</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>The widest gap between lines that a fill does not leak through</source>
        <translation>채우기가 새어 나가지 않는 선 사이 틈의 최대 너비</translation>
    </message>
    <message>
        <source>Close gaps</source>
        <translation>틈 닫기</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>같은 색</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>경계까지</translation>
    </message>
    <message>
        <source>On pixels</source>
        <translation>픽셀 방식</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>경계 색상</translation>
    </message>
    <message>
        <source>How far a colour may differ and still count as the same</source>
        <translation>같은 색상으로 간주하는 최대 차이</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>허용치</translation>
    </message>
    <message>
        <source>4 ways</source>
        <translation>4방향</translation>
    </message>
    <message>
        <source>8 ways</source>
        <translation>8방향</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>확산</translation>
    </message>
</context>
<context>
    <name>burin::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>드로잉</translation>
    </message>
    <message>
        <source>There is not enough memory to draw this view, so the picture is out of date.</source>
        <translation>이 화면을 그릴 메모리가 부족하여 최신 상태가 표시되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>burin::ColorPopup</name>
    <message>
        <source>Alpha</source>
        <translation>알파</translation>
    </message>
    <message>
        <source>Colour in hexadecimal, or by name</source>
        <translation>색상의 16진수 값 또는 이름</translation>
    </message>
    <message>
        <source>Take a colour from the drawing</source>
        <translation>드로잉에서 색상 추출</translation>
    </message>
    <message>
        <source>Saturation and value</source>
        <translation>채도 및 명도</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>색조</translation>
    </message>
    <message>
        <source>Recent colour %1</source>
        <translation>최근 색상 %1</translation>
    </message>
    <message>
        <source>Keep this colour, and stop following the entry</source>
        <translation>이 색상을 유지하고 항목과의 연결 해제</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>연결 해제</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>“%1”에 연결됨</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
</context>
<context>
    <name>burin::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>일치하는 항목 없음</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>명령 입력</translation>
    </message>
</context>
<context>
    <name>burin::DrawingTabs</name>
    <message>
        <source>Open drawings</source>
        <translation>열린 드로잉</translation>
    </message>
    <message>
        <source>New drawing (Ctrl+N)</source>
        <translation>새 드로잉 (Ctrl+N)</translation>
    </message>
    <message>
        <source>Close (Ctrl+W)</source>
        <translation>닫기 (Ctrl+W)</translation>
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
        <translation>“%1” 파일이 이동되었거나 삭제되었습니다. 드로잉을 보관하려면 저장하십시오.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept for recovery, so save often: %1</source>
        <translation>저장하지 않은 작업을 복구용으로 보관할 수 없으니 자주 저장하십시오: %1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>다른 프로그램이 “%1” 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>The file was not reloaded. %1</source>
        <translation>파일을 다시 불러오지 못했습니다. %1</translation>
    </message>
    <message>
        <source>This drawing was recovered. Save it to keep it.</source>
        <translation>복구된 드로잉입니다. 보관하려면 저장하십시오.</translation>
    </message>
    <message>
        <source>The drawing was not saved. Save As keeps both versions.</source>
        <translation>드로잉을 저장하지 않았습니다. 다른 이름으로 저장하면 두 버전이 모두 유지됩니다.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Burin drawing (*.burin)</source>
        <translation>Burin 드로잉 (*.burin)</translation>
    </message>
    <message>
        <source>The drawing was not saved. “%1” is open in another tab: close that, or choose another name.</source>
        <translation>드로잉을 저장하지 못했습니다. “%1” 파일이 다른 탭에 열려 있습니다. 그 탭을 닫거나 다른 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>Saving “%1”</source>
        <translation>“%1” 저장</translation>
    </message>
    <message>
        <source>The drawing was not saved. %1</source>
        <translation>드로잉을 저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>저장이 취소되었습니다.</translation>
    </message>
</context>
<context>
    <name>burin::Editor</name>
    <message>
        <source>That was not done, because it would give numbers that are too large to keep.</source>
        <translation>수치가 저장할 수 없을 만큼 커지므로 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it, or choose another layer, to draw.</source>
        <translation>“%1” 레이어가 숨겨져 있습니다. 그리려면 이 레이어를 표시하거나 다른 레이어를 선택하십시오.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it, or choose another layer, to draw.</source>
        <translation>“%1” 레이어가 잠겨 있습니다. 그리려면 잠금을 해제하거나 다른 레이어를 선택하십시오.</translation>
    </message>
</context>
<context>
    <name>burin::EntryGrid</name>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
</context>
<context>
    <name>burin::ExportDialog</name>
    <message>
        <source>1 frame</source>
        <translation>1프레임</translation>
    </message>
    <message>
        <source>%1 frames, at %2 a second</source>
        <translation>%1프레임, 초당 %2프레임</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1프레임</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>A numbered PNG file for each frame</source>
        <translation>프레임마다 번호를 붙인 PNG 파일</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>벡터</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>윤곽선</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>편집 가능</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>재생 시간(초)</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>초당 프레임 수</translation>
    </message>
    <message>
        <source>Still at</source>
        <translation>정지 시점</translation>
    </message>
    <message>
        <source>The time that the picture shows</source>
        <translation>이미지에 담을 시점</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>드로잉</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>선택 항목</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>The layers to export</source>
        <translation>내보낼 레이어</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Page&apos;s</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>바탕</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>가로세로</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>너비(픽셀)</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>높이(픽셀)</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>해상도</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Pixels to a px</source>
        <translation>px당 픽셀 수</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Pixels to an inch</source>
        <translation>인치당 픽셀 수</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>취소 (Esc)</translation>
    </message>
    <message>
        <source>Choose a file and export to it (Enter)</source>
        <translation>파일을 지정하여 내보내기 (Enter)</translation>
    </message>
    <message>
        <source>Preparing the export</source>
        <translation>내보내기 준비</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>내보낼 수 없습니다: %1.</translation>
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
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>burin::HistoryList</name>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
</context>
<context>
    <name>burin::ImageDropper</name>
    <message>
        <source>The image without its key</source>
        <translation>크로마 키 적용 전의 이미지</translation>
    </message>
    <message>
        <source>Click the colour to take away</source>
        <translation>없앨 색상 클릭</translation>
    </message>
</context>
<context>
    <name>burin::Inspector</name>
    <message>
        <source>Arrows</source>
        <translation>화살촉</translation>
    </message>
    <message>
        <source>Cap, join</source>
        <translation>끝, 이음</translation>
    </message>
    <message>
        <source>New objects</source>
        <translation>새 개체</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>선택 항목 없음</translation>
    </message>
    <message>
        <source>%L1 objects</source>
        <translation>개체 %L1개</translation>
    </message>
</context>
<context>
    <name>burin::InspectorSection</name>
    <message>
        <source>%1: fold or unfold</source>
        <translation>%1: 접기 또는 펼치기</translation>
    </message>
</context>
<context>
    <name>burin::LayerTree</name>
    <message>
        <source>Layers and objects</source>
        <translation>레이어 및 개체</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>레이어 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>burin::LayersPanel</name>
    <message>
        <source>Panels</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>팔레트</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>레이어 제거</translation>
    </message>
    <message>
        <source>Delete the Selected Objects (Del)</source>
        <translation>선택한 개체 삭제 (Del)</translation>
    </message>
</context>
<context>
    <name>burin::LightList</name>
    <message>
        <source>Add a light</source>
        <translation>조명 추가</translation>
    </message>
    <message>
        <source>Lights: mixed. These are the backmost’s.</source>
        <translation>조명: 여러 값. 맨 뒤 입체의 조명입니다.</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>조명</translation>
    </message>
    <message>
        <source>Light %1: colour</source>
        <translation>조명 %1: 색상</translation>
    </message>
    <message>
        <source>Directional</source>
        <translation>방향광</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>점광</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Light %1: intensity</source>
        <translation>조명 %1: 강도</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Light %1: to the right, in radii of the solid</source>
        <translation>조명 %1: 오른쪽 거리(입체 반지름의 배수)</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Light %1: upwards, in radii of the solid</source>
        <translation>조명 %1: 위쪽 거리(입체 반지름의 배수)</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Light %1: towards you, in radii of the solid</source>
        <translation>조명 %1: 앞쪽 거리(입체 반지름의 배수)</translation>
    </message>
    <message>
        <source>Light %1: remove</source>
        <translation>조명 %1: 제거</translation>
    </message>
    <message>
        <source>Change lights</source>
        <translation>조명 변경</translation>
    </message>
</context>
<context>
    <name>burin::ListPopup</name>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
</context>
<context>
    <name>burin::Loupe</name>
    <message>
        <source>Clear</source>
        <translation>투명</translation>
    </message>
</context>
<context>
    <name>burin::MainWindow</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The file was not opened. %1</source>
        <translation>파일을 열지 못했습니다. %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>“%1” was not recovered. %2</source>
        <translation>“%1” 드로잉을 복구하지 못했습니다. %2</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (복구됨)</translation>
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
        <translation>Burin 설명서</translation>
    </message>
    <message>
        <source>Search the manual (Ctrl+F)</source>
        <translation>설명서 검색 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>The manual is not in %1.</source>
        <translation>%1에 설명서가 없습니다.</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>일치하는 페이지가 없습니다.</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>뒤로 (Alt+Left)</translation>
    </message>
</context>
<context>
    <name>burin::MotionSection</name>
    <message>
        <source>Motion</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>속도 설정</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Velocity: how far right it goes in a second</source>
        <translation>속도: 1초 동안 오른쪽으로 이동하는 거리</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Velocity: how far down it goes in a second</source>
        <translation>속도: 1초 동안 아래쪽으로 이동하는 거리</translation>
    </message>
    <message>
        <source>Off edges</source>
        <translation>가장자리</translation>
    </message>
    <message>
        <source>Objects too</source>
        <translation>개체에도</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>튕기기</translation>
    </message>
    <message>
        <source>Carried by its group</source>
        <translation>그룹과 함께 이동</translation>
    </message>
    <message>
        <source>Change loop</source>
        <translation>루프 변경</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Loop: its duration in seconds</source>
        <translation>루프: 재생 시간(초)</translation>
    </message>
    <message>
        <source>FPS</source>
        <translation>FPS</translation>
    </message>
    <message>
        <source>Loop: frames a second</source>
        <translation>루프: 초당 프레임 수</translation>
    </message>
    <message>
        <source>Play or stop (F5)</source>
        <translation>재생/정지 (F5)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Make seamless</source>
        <translation>끊김 없는 루프</translation>
    </message>
    <message>
        <source>Adjust velocities and spins so that the loop ends as it starts</source>
        <translation>루프의 끝이 시작과 이어지도록 속도와 자전 조정</translation>
    </message>
</context>
<context>
    <name>burin::NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
</context>
<context>
    <name>burin::PageSection</name>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>페이지 크기</translation>
    </message>
    <message>
        <source>Resize page</source>
        <translation>페이지 크기 변경</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>세로 방향</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>가로 방향</translation>
    </message>
    <message>
        <source>Turn page</source>
        <translation>페이지 방향 변경</translation>
    </message>
    <message>
        <source>Fit the page to the drawing</source>
        <translation>드로잉에 페이지 크기 맞추기</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>페이지 너비</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Page height</source>
        <translation>페이지 높이</translation>
    </message>
    <message>
        <source>Change page colour</source>
        <translation>페이지 색상 변경</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>단위 변경</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>축척</translation>
    </message>
    <message>
        <source>1 :</source>
        <translation>1 :</translation>
    </message>
    <message>
        <source>Scale: how many times larger the real thing is</source>
        <translation>축척: 실물이 몇 배 더 큰지 지정</translation>
    </message>
    <message>
        <source>Change scale</source>
        <translation>축척 변경</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Grid: spacing</source>
        <translation>격자: 간격</translation>
    </message>
    <message>
        <source>Change grid</source>
        <translation>격자 변경</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>굵은 선</translation>
    </message>
    <message>
        <source>Grid: lines from one stronger line to the next</source>
        <translation>격자: 굵은 선 사이의 칸 수</translation>
    </message>
</context>
<context>
    <name>burin::PaintPane</name>
    <message>
        <source>Hatches</source>
        <translation>해치</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>페인트</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Angle, clockwise</source>
        <translation>각도(시계 방향)</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>각도</translation>
    </message>
    <message>
        <source>Origin, across</source>
        <translation>원점의 가로 위치</translation>
    </message>
    <message>
        <source>Origin X</source>
        <translation>원점 X</translation>
    </message>
    <message>
        <source>Origin, down</source>
        <translation>원점의 세로 위치</translation>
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
        <translation>%1: 색상의 16진수 값 또는 이름</translation>
    </message>
    <message>
        <source>%1: alpha</source>
        <translation>%1: 알파</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: 없음</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>burin::PalettePanel</name>
    <message>
        <source>The entry&apos;s colour</source>
        <translation>항목 색상</translation>
    </message>
    <message>
        <source>The entry&apos;s name (F2)</source>
        <translation>항목 이름 (F2)</translation>
    </message>
    <message>
        <source>Click to fill · Shift-click to stroke
Double-click to edit · Drag to move</source>
        <translation>클릭: 채우기 · Shift+클릭: 획
더블 클릭: 편집 · 드래그: 이동</translation>
    </message>
    <message>
        <source>More commands for the palette</source>
        <translation>팔레트 명령 더 보기</translation>
    </message>
    <message>
        <source>This drawing has no palette yet. Whatever you paint with an entry changes when you edit that entry.</source>
        <translation>이 드로잉에는 아직 팔레트가 없습니다. 항목을 편집하면 그 항목으로 칠한 부분이 모두 함께 바뀝니다.</translation>
    </message>
    <message>
        <source>Start with a built-in palette</source>
        <translation>내장 팔레트로 시작</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>내장 팔레트</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Click to fill · Shift-click to stroke</source>
        <translation>클릭: 채우기 · Shift+클릭: 획</translation>
    </message>
</context>
<context>
    <name>burin::PenPolygonEditor</name>
    <message>
        <source>The pen&apos;s corners. Space takes the next, arrow keys move it, Delete removes it</source>
        <translation>펜의 꼭짓점. Space로 다음 꼭짓점 선택, 화살표 키로 이동, Delete로 제거</translation>
    </message>
    <message>
        <source>Drag a corner. Click to add one; right-click to remove one.</source>
        <translation>꼭짓점을 드래그하십시오. 클릭하면 추가되고 오른쪽 클릭하면 제거됩니다.</translation>
    </message>
</context>
<context>
    <name>burin::PixelInspector</name>
    <message>
        <source>Pixel inspector</source>
        <translation>픽셀 검사기</translation>
    </message>
    <message>
        <source>Point at a pixel of the page</source>
        <translation>페이지의 픽셀을 가리키십시오</translation>
    </message>
    <message>
        <source>The page has too many pixels</source>
        <translation>페이지의 픽셀이 너무 많습니다</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>픽셀 %1, %2</translation>
    </message>
    <message>
        <source>With fewer colours</source>
        <translation>색상을 줄인 결과</translation>
    </message>
    <message>
        <source>All that lies behind</source>
        <translation>뒤에 있는 모든 것</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>페이지</translation>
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
        <translation>선택 항목의 왼쪽 가장자리</translation>
    </message>
    <message>
        <source>Top edge of the selection</source>
        <translation>선택 항목의 위쪽 가장자리</translation>
    </message>
    <message>
        <source>Angle of the selection, clockwise</source>
        <translation>선택 항목의 각도(시계 방향)</translation>
    </message>
    <message>
        <source>Width of the selection, without its stroke</source>
        <translation>선택 항목의 너비(획 제외)</translation>
    </message>
    <message>
        <source>Height of the selection, without its stroke</source>
        <translation>선택 항목의 높이(획 제외)</translation>
    </message>
    <message>
        <source>Keep the proportions</source>
        <translation>비율 유지</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>%L1 points · %2</source>
        <translation>노드 %L1개 · %2</translation>
    </message>
    <message>
        <source>%L1 objects · %2</source>
        <translation>개체 %L1개 · %2</translation>
    </message>
</context>
<context>
    <name>burin::Player</name>
    <message>
        <source>Nothing moves yet. Drag an arrow from an object with the Motion tool (V).</source>
        <translation>아직 움직이는 개체가 없습니다. 모션 도구(V)로 개체에서 화살표를 끌어내십시오.</translation>
    </message>
    <message>
        <source>There is not enough memory to play the drawing.</source>
        <translation>드로잉을 재생할 메모리가 부족합니다.</translation>
    </message>
</context>
<context>
    <name>burin::PointSection</name>
    <message>
        <source>Points</source>
        <translation>노드</translation>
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
        <translation>선택한 노드의 X</translation>
    </message>
    <message>
        <source>Y of the chosen points</source>
        <translation>선택한 노드의 Y</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>노드 이동</translation>
    </message>
    <message>
        <source>%L1 of %L2 chosen</source>
        <translation>%L2개 중 %L1개 선택</translation>
    </message>
</context>
<context>
    <name>burin::PreferencesDialog</name>
    <message>
        <source>How far an arrow key moves the selection</source>
        <translation>화살표 키로 선택 항목을 이동하는 거리</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Applies when Burin next starts.</source>
        <translation>다음에 Burin을 시작할 때 적용됩니다.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>환경 설정</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Pans</source>
        <translation>화면 이동</translation>
    </message>
    <message>
        <source>Zooms</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Offer examples and recent files</source>
        <translation>예제와 최근 파일 표시</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Unit of new drawings</source>
        <translation>새 드로잉의 단위</translation>
    </message>
    <message>
        <source>Arrow keys nudge by</source>
        <translation>미세 이동 거리</translation>
    </message>
    <message>
        <source>The mouse wheel</source>
        <translation>마우스 휠</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>시작할 때</translation>
    </message>
</context>
<context>
    <name>burin::ReductionFields</name>
    <message>
        <source>Bits</source>
        <translation>비트</translation>
    </message>
    <message>
        <source>The colours of exported pictures and of the pixel preview</source>
        <translation>내보내는 이미지와 픽셀 미리 보기의 색상</translation>
    </message>
    <message>
        <source>How many colours, from 2 to 256</source>
        <translation>색상 수(2~256)</translation>
    </message>
    <message>
        <source>Bits of grey, from 1 to 8: 3 bits give 8 levels</source>
        <translation>회색조 비트 수(1~8). 3비트는 8단계</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>확산</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>디더링 없음</translation>
    </message>
    <message>
        <source>Ordered dithering</source>
        <translation>패턴 디더링</translation>
    </message>
    <message>
        <source>Dithering by error diffusion</source>
        <translation>오차 확산 디더링</translation>
    </message>
    <message>
        <source>Not possible: %1.</source>
        <translation>사용할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Change export colours</source>
        <translation>내보내기 색상 변경</translation>
    </message>
</context>
<context>
    <name>burin::RepeatPanel</name>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Turn the copies</source>
        <translation>사본 회전</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>일렬</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>원형</translation>
    </message>
    <message>
        <source>How many, with the original; in a grid, how many across</source>
        <translation>원본을 포함한 개수. 격자에서는 가로 개수</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>How many down</source>
        <translation>세로 개수</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>The angle from the first to the last, clockwise</source>
        <translation>처음부터 마지막까지의 각도(시계 방향)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>From one to the next, across</source>
        <translation>다음 사본까지의 가로 거리</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>From one to the next, down</source>
        <translation>다음 사본까지의 세로 거리</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Centre of the circle: X</source>
        <translation>원의 중심: X</translation>
    </message>
    <message>
        <source>Centre of the circle: Y</source>
        <translation>원의 중심: Y</translation>
    </message>
    <message>
        <source>Turn each copy with the circle</source>
        <translation>원을 따라 각 사본 회전</translation>
    </message>
    <message>
        <source>One repeat makes at most %L1 objects, counting those in groups.</source>
        <translation>한 번의 반복으로 만들 수 있는 개체는 그룹 안의 개체를 포함하여 최대 %L1개입니다.</translation>
    </message>
</context>
<context>
    <name>burin::Ruler</name>
    <message>
        <source>Ruler: drag a guide out of it</source>
        <translation>눈금자: 드래그하여 안내선 끌어내기</translation>
    </message>
</context>
<context>
    <name>burin::ShapeSection</name>
    <message>
        <source>Shape</source>
        <translation>도형</translation>
    </message>
    <message>
        <source>&lt;&gt; stands for the measure</source>
        <translation>&lt;&gt; = 측정값</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
</context>
<context>
    <name>burin::SidePanel</name>
    <message>
        <source>Drag to share the height</source>
        <translation>드래그하여 높이 조절</translation>
    </message>
</context>
<context>
    <name>burin::SolidSection</name>
    <message>
        <source>Solid</source>
        <translation>입체</translation>
    </message>
    <message>
        <source>Surface and lights</source>
        <translation>표면 및 조명</translation>
    </message>
    <message>
        <source>Extrude</source>
        <translation>돌출</translation>
    </message>
    <message>
        <source>Give the selection a depth</source>
        <translation>선택 항목에 깊이 주기</translation>
    </message>
    <message>
        <source>Revolve</source>
        <translation>회전체 만들기</translation>
    </message>
    <message>
        <source>Revolve the selection about its left side</source>
        <translation>선택 항목의 왼쪽 변을 축으로 회전체 만들기</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>여러 값</translation>
    </message>
    <message>
        <source>Change solid</source>
        <translation>입체 변경</translation>
    </message>
</context>
<context>
    <name>burin::StartScreen</name>
    <message>
        <source>Show this at the start</source>
        <translation>시작할 때 이 화면 표시</translation>
    </message>
    <message>
        <source>Or pick a tool and draw</source>
        <translation>또는 도구를 골라 바로 그리기</translation>
    </message>
    <message>
        <source>Open a .burin or SVG file</source>
        <translation>.burin 또는 SVG 파일 열기</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>닫기 (Esc)</translation>
    </message>
    <message>
        <source>Welcome to Burin</source>
        <translation>Burin에 오신 것을 환영합니다</translation>
    </message>
    <message>
        <source>Blank page</source>
        <translation>빈 페이지</translation>
    </message>
    <message>
        <source>Start with a blank page</source>
        <translation>빈 페이지로 시작</translation>
    </message>
    <message>
        <source>Open a copy of the example “%1”</source>
        <translation>“%1” 예제의 사본 열기</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
</context>
<context>
    <name>burin::StopBar</name>
    <message>
        <source>Mixed: click to make them alike</source>
        <translation>여러 값: 클릭하여 통일</translation>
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
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>장평</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Letter gap</source>
        <translation>자간</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>행간</translation>
    </message>
    <message>
        <source>Word gap</source>
        <translation>단어 간격</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>기준선</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>줄 바꿈</translation>
    </message>
    <message>
        <source>Offset along the path</source>
        <translation>패스 위 오프셋</translation>
    </message>
</context>
<context>
    <name>burin::TransformPanel</name>
    <message>
        <source>Transform</source>
        <translation>변형</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>오른쪽으로 이동할 거리</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>아래쪽으로 이동할 거리</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>크기 조절</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Scale the width</source>
        <translation>너비 배율</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Scale the height</source>
        <translation>높이 배율</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>∠</source>
        <translation>∠</translation>
    </message>
    <message>
        <source>Rotate clockwise by</source>
        <translation>시계 방향으로 회전할 각도</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>기울이기</translation>
    </message>
    <message>
        <source>Slide the bottom to the right</source>
        <translation>아래쪽 변을 오른쪽으로 밀기</translation>
    </message>
    <message>
        <source>Slide the right side down</source>
        <translation>오른쪽 변을 아래로 밀기</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Centre of the transform: X</source>
        <translation>변형의 중심: X</translation>
    </message>
    <message>
        <source>Centre of the transform: Y</source>
        <translation>변형의 중심: Y</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>한 번 더</translation>
    </message>
    <message>
        <source>Keep this edit, and make it once more</source>
        <translation>이 편집을 유지하고 한 번 더 적용</translation>
    </message>
</context>
<context>
    <name>burin::TreeView</name>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>수준 %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨겨짐</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Hide (Ctrl+H)</source>
        <translation>숨기기 (Ctrl+H)</translation>
    </message>
    <message>
        <source>Show (Ctrl+H)</source>
        <translation>표시 (Ctrl+H)</translation>
    </message>
    <message>
        <source>Unlock (Ctrl+L)</source>
        <translation>잠금 해제 (Ctrl+L)</translation>
    </message>
    <message>
        <source>Lock (Ctrl+L)</source>
        <translation>잠금 (Ctrl+L)</translation>
    </message>
</context>
</TS>
