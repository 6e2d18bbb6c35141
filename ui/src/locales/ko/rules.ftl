## Caro

rules-caro = 카로
rules-about-caro = 딱 다섯 개를 이어야 이겨요. 양쪽이 막히면 승리가 아니에요.
lesson-blocked = 양쪽 끝에 상대 돌이 있는 오목은 승리가 아니에요. 판의 가장자리는 막은 것으로 치지 않아요.
blocked-idle = 표시된 오목은 양쪽이 막혀서 승리가 아니에요.
cell-blocked = 양쪽이 막힌 오목의 일부

## Passing, resigning and agreeing a draw

lesson-pass = 오프닝이 끝나면 패스할 수 있어요. 두 사람이 연달아 패스하면 무승부예요.
pass-draws = 이어서 패스하면 무승부예요.
ending-passes = 두 사람 모두 패스했어요
end = 끝내기
end-title = 대국을 끝낼까요?
end-offer-draw = 무승부 제안
end-agree-draw = 합의로 무승부
end-resigns = { $name } 기권
error-not-begun = 아직 대국이 시작되지 않았어요.

## Opening rules

opening-rif = RIF
opening-yamaguchi = 야마구치
opening-soosyrv-8 = 소시로프-8
opening-taraguchi-10 = 타라구치-10
opening-pro = 프로
opening-long-pro = 롱 프로
opening-swap1 = 첫 수 스왑
opening-about-swap2 = 한 사람이 세 수를 놓아요. 상대는 색을 고르거나, 두 수를 더 놓고 선택권을 넘겨요.
opening-about-swap1 = 한 사람이 첫 수를 놓고, 상대는 색을 바꿀 수 있어요.
opening-about-pro = 흑은 중앙에서 시작하고, 흑의 두 번째 돌은 중앙 5×5 밖에 놓아요.
opening-about-long-pro = 흑은 중앙에서 시작하고, 흑의 두 번째 돌은 중앙 7×7 밖에 놓아요.
opening-about-rif = 한 사람이 세 수를 놓고, 상대는 색을 바꿀 수 있어요. 4수 뒤에 흑이 5수 후보 두 곳을 제시하고 백이 하나를 골라요.
opening-about-yamaguchi = 한 사람이 세 수를 놓고 후보 수를 정하면, 상대는 색을 바꿀 수 있어요. 4수 뒤에 흑이 그만큼 5수 후보를 제시하고 백이 하나를 골라요.
opening-about-soosyrv-8 = 한 사람이 세 수를 놓고, 상대는 색을 바꿀 수 있어요. 백이 4수를 놓고 8 이하의 후보 수를 정해요. 한 번 더 바꿀 기회가 지나면 흑이 그만큼 5수 후보를 제시하고 백이 하나를 골라요.
opening-about-taraguchi-10 = 처음 다섯 수는 점점 넓어지는 네모 안에 놓고, 한 수마다 상대는 색을 바꿀 수 있어요. 흑은 5수를 놓는 대신 후보 열 곳을 제시해 백이 고르게 할 수 있어요.
lost-opening = 오프닝 규칙과 색 바꾸기, 5수 후보

## An opening's steps

task-centre = 첫 수를 중앙에 놓으세요.
task-inside = { $number }수({ $color })를 { $side }×{ $side } 네모 안에 놓으세요.
task-outside = { $number }수({ $color })를 { $side }×{ $side } 네모 밖에 놓으세요.
task-anywhere = { $number }수({ $color })를 아무 곳에나 놓으세요.
task-swap = 색을 유지할까요, 바꿀까요? 다음은 { $color } 차례예요.
task-ten = { $color }으로 5수를 놓거나, 색을 바꾸거나, 후보 열 곳을 제시하세요.
task-count = 흑이 5수 후보를 몇 곳 제시할까요? 그다음 상대가 색을 바꿀 수 있어요.
task-offer = 5수 후보를 제시하세요({ $number }/{ $count }). 백이 하나를 골라요.
task-pick = 번호가 붙은 자리 중에서 흑의 5수를 고르세요.
opening-counting = { $name }: 5수 후보의 수를 정하고 있어요.
opening-offering = { $name }: 5수 후보를 제시하고 있어요.
opening-picking = { $name }: 5수를 고르고 있어요.
choice-keep = { $color } 유지
choice-swap = 바꾸기
count-fewer = 줄이기
count-more = 늘리기
action-offer-ten = 열 곳 제시
action-offer = { $cell } 제시
action-fifths = 후보 { $count }곳으로 정하기
did-keep-first = { $name }: 흑을 유지했어요
did-keep-second = { $name }: 백을 유지했어요
did-swap-first = { $name }: 흑으로 바꿨어요
did-swap-second = { $name }: 백으로 바꿨어요
done-keep-first = 흑을 유지했어요
done-keep-second = 백을 유지했어요
done-swap-first = 흑으로 바꿨어요
done-swap-second = 백으로 바꿨어요
did-offer-ten = { $name }: 열 곳 제시를 골랐어요
did-offer = { $name }: { $cell } 자리를 제시했어요
did-fifths = { $name }: 후보를 { $count }곳으로 정했어요
done-offer-ten = 열 곳 제시 선택
done-offer = { $cell } 제시함
done-fifths = 후보 { $count }곳으로 정함
tap-again-offer = 한 번 더 누르면 { $cell } 제시
cell-offered = 5수 후보 { $number }
error-opening-unavailable = { $opening } 오프닝은 이를 지원하는 규칙의 빈 판에서만 쓸 수 있어요.
error-outside-zone = { $cell } 자리는 표시된 네모 밖이에요.
error-inside-zone = { $cell } 자리는 중앙에 너무 가까워요. 이 돌은 { $side }×{ $side } 네모 밖에 놓아요.
error-count-expected = 먼저 5수 후보의 수를 정하세요.
error-offer-expected = 흑이 5수 후보를 { $left }곳 더 제시해야 해요.
error-already-offered = { $cell } 자리는 이미 제시했어요.
error-equivalent-offer = { $cell } 자리는 { $twin } 자리와 대칭이라 같은 수예요.
error-not-offered = { $cell } 자리는 후보가 아니에요. 번호가 붙은 자리를 고르세요.

## The 26 openings

opening-is = 주형: { $name }
named-d1 = 한성
named-d2 = 계월
named-d3 = 소성
named-d4 = 화월
named-d5 = 잔월
named-d6 = 우월
named-d7 = 금성
named-d8 = 송월
named-d9 = 구월
named-d10 = 신월
named-d11 = 서성
named-d12 = 산월
named-d13 = 유성
named-i1 = 장성
named-i2 = 협월
named-i3 = 항성
named-i4 = 수월
named-i5 = 류성
named-i6 = 운월
named-i7 = 포월
named-i8 = 남월
named-i9 = 은월
named-i10 = 명성
named-i11 = 사월
named-i12 = 명월
named-i13 = 혜성
