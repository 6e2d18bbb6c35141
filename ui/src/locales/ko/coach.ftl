# Machine-made translation of ../en/coach.ftl.

screen-review = 복기
screen-practice = 배우기
screen-puzzle = 문제
back = 뒤로
review = 복기
review-progress = 복기 중… { $done } / { $total }
review-start = 시작
review-move = { $number }. { $name }: { $place }
review-waiting = 코치가 아직 대국을 살펴보고 있어요.
review-how = 한 수씩 넘겨 보거나, 판에 직접 다른 수를 놓아 보세요.
review-graph = 수마다 달라진 형세
review-at-start = 대국의 시작이에요.
review-at-end = 마지막 수예요.
review-in-opening = 이어서 두려면 오프닝 규칙이 끝난 뒤로 이동하세요.
review-no-key-move = 이 대국에는 흐름을 바꾼 수가 없어요.
review-cannot-retry = 다시 풀려면 악수나 놓친 수로 이동하세요.
review-too-subtle = 이 악수는 너무 깊어서 문제로 만들 수 없어요. 대신 더 좋은 수를 보세요.
turning-point = 승부처
place-column = { $column }열
place-spot = { $column }열 { $row }행
review-summary = 요약
review-values = 각 수의 평가 보기
review-report = 정확도와 표시
review-ahead = { $name } 승률
review-chances = 승률
accuracy = 정확도
accuracy-about = 손해 없는 수는 만점, 부정확한 수나 약한 수비는 절반, 실수는 0점으로 평균을 내요.
accuracy-best = 최선의 수: { $moves }수 중 { $best }수
accuracy-find = 좋은 수:
accuracy-move = { $number }수
legend-threat = 위협(그 색이 두면 이기는 자리)
legend-values = +3은 3수 만에 승리, −3은 3수 만에 패배, =는 무승부예요. 퍼센트는 추정이에요. 1%나 99%가 여럿이면 #1이 1순위예요.
legend = 표시
legend-piece = 중요한 돌(주인의 색 테두리)
legend-cell = 그 색에 필요한 빈칸
legend-ghost = 둘 수 있는 수
legend-better = 더 좋은 수
legend-dots = 그래프의 점은 실수, 마름모는 승부처예요.
error-not-paused = 코치가 대국을 멈추지 않았어요.
cell-proof = 이유를 보여 주는 자리
error-nothing-to-review = 이 대국에는 아직 둔 수가 없어요.
error-no-line = 이 수에는 보여 줄 수순이 없어요.
error-no-puzzle = 여기에는 풀 문제가 없어요.
error-puzzle-over = 이번 도전은 끝났어요. 재시작해서 다시 풀어 보세요.

review-previous = 이전
review-next = 다음
review-key-move = 승부처
review-retry = 다시 풀기
review-play-on = 이어 두기

verdict-opening = 오프닝
verdict-best = 최선
verdict-good = 좋음
verdict-inaccuracy = 완착
verdict-slip = 놓친 수
verdict-subtle = 난해
verdict-mistake = 악수
verdict-already-lost = 늦음
verdict-about-already-lost = 코치도 이 대국을 살릴 수를 찾지 못했어요.
verdict-about-opening = 오프닝 규칙의 한 단계예요.
verdict-about-best = 코치도 더 좋은 수를 찾지 못했어요.
verdict-about-good = 탄탄한 수예요.
verdict-about-inaccuracy = 조금 손해인 것 같아요. 코치라면 { $place }에 둬요.
verdict-about-worse = { $mover }에게 어려운 상황인데, 이 수로 더 나빠진 것 같아요. 코치라면 { $place }에 둬요.
verdict-about-trouble = { $mover }에게 어려운 상황이고, 코치도 훨씬 나은 수는 찾지 못했어요.
verdict-about-shorter = 이미 진 대국이지만, { $place }에 두면 더 오래 버텼어요.
verdict-lost-anyway = 이미 진 대국이지만, 이 수로 더 빨리 끝나요.
verdict-about-subtle = 손해인 수지만, 이유가 너무 깊어서 보여 주기 어려워요. 더 좋은 자리는 { $place }.
standing-proven = 확정: { $standing }
standing-estimated = 추정: { $standing }
standing-win = { $name } { $moves }수 만에 승리 가능
standing-draw = 서로 최선으로 두면 무승부
standing-chance = { $name } 승률 { $chance }

reason-missed-win =
    { $moves ->
        [1] { $place }에 뒀다면 바로 { $mover }의 승리였어요.
       *[other] { $place }부터 몰아갔다면 { $moves }수 만에 { $mover }의 승리였어요.
    }
reason-unblocked-line = { $place }에 { $other }의 승리 자리가 있는데, 이 수로는 막지 못해요.
reason-under-winning-cell = { $place }에 있는 { $other }의 승리 칸 바로 아래에 말을 넣었어요.
reason-open-three =
    { $other }에게 { $place }에 둬서 { $along ->
        [bottom-row] 맨 아랫줄에
        [diagonal] 대각선으로
       *[row] 한 줄로
    } 양쪽이 열린 3을 만들 기회를 줘요.
reason-unblocked-three = { $other }의 열린 3을 그대로 뒀어요. { $place }에 놓이면 열린 4가 돼요.
reason-double-threat = { $other }에게 { $place }에 둬서 두 곳을 동시에 노릴 기회를 줘요. 막을 수 있는 건 한 곳뿐이에요.
reason-deciding-threat = { $place } { $row }행에 { $other }의 위협이 남아요. 판이 채워지면 여기서 승부가 갈려요.
reason-forcing-run =
    { $game ->
        [four] { $place }부터 { $other }의 수를 계속 막아야 하고, 끝내 막을 수 없게 돼요. { $moves }수 만에 승부가 나요.
       *[five] { $place }부터 4가 연달아 나와 { $moves }수 만에 { $other }의 승리로 끝나요.
    }
reason-threat-sequence = { $place }부터 위협이 계속 이어져 { $moves }수 만에 { $other }의 승리로 끝나요.
reason-forbidden-trap = { $other }에게 { $place }에서만 막히는 4를 만드는 수가 있는데, 그 자리는 { $mover }의 금수예요.
reason-forbidden-move = { $place } 자리는 { $mover }의 금수라서 두는 순간 져요.
reason-free-move = 이제 { $place }에서 { $other }의 셋이 이어져요. { $mover }에게는 막는 길뿐이고, 그 선수로 { $moves }수 만에 승부가 나요.
reason-decisive-line = 이제 { $spot }부터 { $endSpot }까지 { $other }의 줄이 만들어질 수 있어요. 이 줄이 없으면 이길 수 없었어요.
reason-waiting-threat =
    { $moves ->
        [0] 이제 { $spot }에 있는 { $other }의 위협이 승부를 갈라요.
       *[other] 이제 { $spot }에 승부를 가르는 { $other }의 위협이 생길 수 있어요.
    } 그 바로 아래는 { $mover }에게 둘 수 없는 자리예요.
reason-undercut = 이제 { $mover }의 위협보다 낮은 { $spot }에 { $other }의 위협이 생길 수 있어요. 낮은 위협이 먼저예요.
reason-zugzwang =
    { $spot }에 있는 { $other }의 위협 때문에 { $mover }의 안전한 수가 먼저 떨어져요. { $parity ->
        [odd] 판이 차면 홀수 행은 { $other }의 차지예요.
        [even] 판이 차면 짝수 행은 { $other }의 차지예요.
       *[neither] 둬야만 해서 지는 거예요.
    }
reason-follow-up = { $place } 다음부터는 { $mover }의 말 위에 따라 두기만 해도 { $other }의 승리예요.
reason-gave-cell =
    이 말 때문에 { $place }의 바로 위 칸이 열려요. { $other }에게 { $gains ->
        [win] 이기는 데
       *[draw] 비기는 데
    } 꼭 필요한 칸이에요.
reason-key-cell =
    { $spot } 칸이 급소예요. { $mover }의 차지였다면 { $keeps ->
        [win] 이겼어요
       *[draw] 안전했어요
    }. 이제 { $other }에게 넘어가 { $gains ->
        [win] 지게
       *[draw] 비기게
    } 돼요.
reason-spoiled-threat =
    { $place }에서 { $mover } 자신의 위협 아래에 둬서 { $other }에게 막혀요. 그 위협이 { $keeps ->
        [win] 승리
       *[draw] 무승부
    }의 열쇠였어요.
reason-opening-move =
    여기서는 { $choices ->
        [1] { $place }에 둬야만
       *[other] { $place }에 두면
    } { $keeps ->
        [win] 승리
       *[draw] 무승부
    }를 지켜요. { $idea ->
        [centre] 줄이 가장 많이 지나는 가운데를 차지하세요.
        [beside] { $other }의 말 옆에 둬서 바닥에서 퍼지지 못하게 하세요.
        [on-top] { $other }의 말 위 칸을 먼저 차지하세요.
        [inwards] 가장자리를 지나는 줄은 적어요.
       *[rare] 외워 둘 만한 장면이에요.
    }
reason-ignored-threat = 이미 { $place }부터 { $moves }수 만에 이기는 { $other }의 공격이 있었어요. 이 수로는 막지 못해요.
reason-wrong-end = 3을 막는 자리가 틀렸어요. { $other }의 공격이 이어져 { $moves }수 만에 져요. { $place }에서 막아야 했어요.
reason-long-sequence = { $place }부터 { $other }의 위협이 이어져 { $end }의 양수로 끝나요. { $moves }수 만에 승부가 나요.
reason-wasted-four =
    이 { $kind ->
        [four] 4는
       *[open-three] 3은
    } { $place }에 막게 할 뿐이고, 그 돌 덕분에 { $moves }수 만에 { $other }의 승리가 돼요.
reason-spent-defence = { $mover }의 위기였는데, 이 4는 시간만 끌어요. { $place }에 막히고 나면 방어할 수가 없어요.
reason-shared-point = { $place } 자리는 { $other }의 두 줄이 만나는 급소이고, 거기서 { $moves }수 만에 승부가 나요. { $mover }의 돌이 먼저 놓여야 했어요.
reason-own-foul = 이 돌 때문에 { $place } 자리가 { $mover }의 금수가 돼요. 이제 거기서만 막히는 { $other }의 4가 나올 수 있어요.

line-show-refutation = 이유 보기
line-show-better = 더 좋은 수
line-refutation = 응징 수순
line-better = 더 좋은 수
line-own = 내가 놓아 본 수순
line-better-about = { $place }에 두는 게 더 좋았어요: { $standing }.
line-better-lost = 이미 진 대국이지만, { $place }에 두면 더 오래 버텨요: { $standing }.
line-reply = 지금은 { $place }에 두는 게 최선이에요: { $standing }.
line-end-threat = 이제 { $spot }의 위협이 { $other }의 승리를 결정해요.
line-end-wins = 여기서부터는 최선으로 두면 { $other }이 이겨요.
line-leave = 실전으로 돌아가기

me-finished = 마친 대국
me-streak = 현재 연승
me-best-streak = 최다 연승
me-puzzles = 푼 문제
me-won = 승
me-drawn = 무
me-lost = 패
me-no-results = 컴퓨터 대국이나 온라인 대국을 마치면 전적이 나와요.
me-mistakes = 자주 하는 실수
me-reviewed =
    { $count ->
        [0] 컴퓨터 대국이나 온라인 대국을 복기하면 알 수 있어요.
       *[other] 복기한 { $count }판 기준이에요.
    }
kind-missed-win = 이기는 수를 놓침
kind-unblocked-line = 완성 직전의 줄을 막지 않음
kind-under-winning-cell = 상대의 승리 칸 아래에 둠
kind-open-three = 열린 3 허용
kind-unblocked-three = 열린 3 방치
kind-double-threat = 이중 위협 허용
kind-deciding-threat = 종반 승부를 가르는 위협 허용
kind-forcing-run = 연속 강제수 허용
kind-threat-sequence = 연속 위협 허용
kind-forbidden-trap = 금수 유도에 걸림
kind-forbidden-move = 금수 자리에 둠
kind-free-move = 선수가 되는 셋 허용
kind-decisive-line = 승부를 가르는 줄 허용
kind-waiting-threat = 기다리는 위협 허용
kind-undercut = 내 위협 아래의 위협 허용
kind-zugzwang = 안전한 수가 떨어짐
kind-follow-up = 따라 두기에 당함
kind-gave-cell = 중요한 칸을 내줌
kind-key-cell = 급소를 놓침
kind-spoiled-threat = 내 위협을 망침
kind-opening-move = 초반 실수
kind-ignored-threat = 다가오는 공격을 놓침
kind-wrong-end = 3을 틀린 곳에서 막음
kind-long-sequence = 긴 연속 공격 허용
kind-wasted-four = 상대를 돕는 위협
kind-spent-defence = 필요한 4를 써 버림
kind-shared-point = 두 줄이 만나는 자리를 내줌
kind-own-foul = 스스로 금수 자리를 만듦

banner-mistakes-due = 복습할 실수가 { $count }개 있어요.
banner-review-loss = 지난 대국이 어디서 기울었는지 볼까요?
banner-untried-game =
    { $game ->
        [four] 사목은 아직 안 해 보셨네요.
       *[five] 오목은 아직 안 해 보셨네요.
    }
banner-first-puzzle = 문제를 풀면 이기는 수가 더 잘 보여요.
banner-go-mistakes-due = 연습하기
banner-go-review-loss = 복기하기
banner-go-next-level = 도전하기
banner-go-untried-game = 해 보기
banner-go-first-puzzle = 풀어 보기
