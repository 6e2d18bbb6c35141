practice-mistakes = 내 실수
practice-no-mistakes = 대국을 복기하면, 알아챌 수 있었던 실수가 여기에 문제로 나와요.
practice-next-due = 다 풀었어요. 다음 복습: { $date }
practice-none-due = 지금은 다 풀었어요.
practice-find-game = 대국 복기하기
practice-set = 필승 수순이 있는 { $count }문제
practice-solved = { $total }문제 중 { $solved }문제 해결
grade-easy = 쉬움
grade-medium = 보통
grade-hard = 어려움
puzzle-own = 내 대국에서 나온 문제
puzzle-number = 문제 { $number } · { $grade }
puzzle-how = 통하는 수는 모두 정답이에요.
puzzle-how-rated = 통하는 수는 모두 정답이에요. 풀이를 보면 틀린 것으로 쳐요.
goal-win =
    { $moves ->
        [1] { $color } 차례예요. 한 수로 이겨 보세요.
       *[other] { $color } 차례예요. { $moves }수 만에 이겨 보세요.
    }
goal-quick-win =
    { $moves ->
        [1] { $color } 차례예요. 한 수로 이겨 보세요.
       *[other] { $color } 차례예요. { $moves }수 안에 이겨 보세요.
    }
goal-keep-win = { $color } 차례예요. 승리를 지켜 보세요.
goal-defend = { $color } 차례예요. 위기를 막아 보세요.
goal-hold = { $color } 차례예요. 지지 않는 수를 찾아보세요.
puzzle-right = 맞아요. 계속해 보세요
puzzle-left =
    { $moves ->
        [1] 이제 마무리해 보세요.
       *[other] { $moves }수만 더 두면 이길 수 있어요.
    }
puzzle-solved = 정답이에요!
puzzle-returns = 확실히 익히도록 나중에 다시 나와요.
puzzle-failed = 아쉬워요
puzzle-solution = 정답
puzzle-solution-line = { $place }부터 시작해 판 위의 번호를 따라가 보세요.
puzzle-again = 다시 풀기
puzzle-skip = 건너뛰기
puzzle-next = 다음 문제
puzzle-back = 복기로 돌아가기

puzzles-title = 문제
puzzles-rating = 내 레이팅
puzzles-solved = { $count }문제 해결
puzzles-near = 나에게 맞는 문제
puzzles-daily = 오늘의 문제
puzzles-run = 3분 도전
puzzles-themes = 주제 고르기
practice-classics = 클래식 문제집
puzzle-rated = 난이도 { $rating } · { $variant }
daily-open =
    { $days ->
        [0] 날마다 새 문제
       *[other] { $days }일 연속 기록을 이어 가요
    }
daily-done =
    { $days ->
        [1] 풀었어요. 내일 또 만나요!
       *[other] { $days }일 연속 해결
    }

puzzle-right-idea = 맞아요: { $idea }
puzzle-solved-idea = 정답이에요! { $idea }
puzzle-postponed = 4는 막혔고, 위기는 그대로예요.
puzzle-credit-clean = 한 번에 풀었어요.
puzzle-credit-hinted = 힌트를 써서 레이팅에는 절반만 반영돼요.
puzzle-credit-missed = 푼 문제로 쳐요. 레이팅은 첫 시도로 정해져요.
puzzle-met-before = 전에 본 문제라서 레이팅은 그대로예요.
puzzle-counts = 푼 문제로 쳐요.
puzzle-stays = 한 번에 풀 때까지 내 실수에 남아요.
puzzle-remove = 빼기
puzzle-removed = 내 실수에서 뺐어요.

miss-unblocked = { $other }의 승리를 막지 못했어요. { $place }에 두면 끝나요.
miss-opens-cell = 바로 위 칸이 열려서 { $other }이 { $place }에서 이겨요.
miss-loses = 이제 { $other }이 { $place }에 두고 { $moves }수 만에 이겨요.
miss-danger-stays = { $other }이 { $place }에 두면 위기는 그대로예요.
miss-slower = 그래도 이기지만 { $moves }수가 걸려요. 더 빠른 길이 있어요.
miss-blocked = { $other }이 { $place }에서 막으면 공격이 끊겨요.
miss-escapes = { $other }이 { $place }에 둘 틈이 생겨 기회를 놓쳐요.
miss-drawn = 그러면 비기고 끝나요.

idea-win-in-one = 한 수 승리
idea-block = 막기
idea-open-four = 열린 4
idea-stop-three = 3 막기
idea-fork = 양수걸이
idea-four-three = 4-3
idea-stacked-threats = 겹친 위협
idea-forcing-run = 연속 강제수
idea-run-of-fours = 연속 4
idea-threat-sequence = 연속 위협
idea-quiet-move = 조용한 수
idea-zugzwang = 추크츠방
idea-waiting-threat = 기다리는 위협
idea-defence = 수비
idea-only-move = 유일한 수
idea-forbidden-trap = 금수 유도

puzzle-hint-move = { $place }에 두세요.
puzzle-hint-plain = 돌이 많은 줄을 보세요. 한 번 더 누르면 수를 보여 줘요.
puzzle-hint-costs = 두 번째 힌트는 수를 보여 주고, 오답으로 쳐요.
puzzle-hint-win-in-one = 한 수면 줄이 완성돼요.
puzzle-hint-block = 상대가 한 수면 이겨요. 어디일까요?
puzzle-hint-open-four = 양쪽이 열린 4를 만들어 보세요.
puzzle-hint-stop-three = 상대에게 열린 3이 있어요.
puzzle-hint-fork = 한 수로 위협 두 개를 만들어 보세요.
puzzle-hint-four-three = 한 수로 4와 열린 3을 함께 만들어 보세요.
puzzle-hint-stacked-threats = 승리 칸 두 개를 위아래로 겹쳐 보세요.
puzzle-hint-forcing-run = 매 수 위협하고, 막는 수를 발판으로 쓰세요.
puzzle-hint-run-of-fours = 매 수 4를 만드세요. 순서가 중요해요.
puzzle-hint-threat-sequence = 계속 위협해서 상대에게 틈을 주지 마세요.
puzzle-hint-quiet-move = 바로 공격하지 말고 먼저 준비하세요.
puzzle-hint-zugzwang = 상대에게 안전한 열을 남기지 마세요.
puzzle-hint-waiting-threat = 아직 둘 수 없는 칸을 노리는 3을 만드세요.
puzzle-hint-defence = 한 수 쉬면 상대는 어디에 둘까요? 그걸 막으세요.
puzzle-hint-only-move = 한 열만 빼고 다 져요. 하나씩 지워 보세요.
puzzle-hint-forbidden-trap = 흑이 금수 자리로만 막을 수 있는 4를 만드세요.

run-about =
    { $best ->
        [0] 몇 문제나 풀 수 있을까요?
       *[other] 최고 기록: { $best }문제
    }
run-solved = 해결: { $solved }문제
run-lives = 남은 기회: { $lives }
run-skip = 건너뛰기 (기회 1번)
run-time-up = 시간이 다 됐어요
run-over = 기회를 다 썼어요
run-result = { $solved }문제를 풀었어요. 최고 기록은 { $best }문제예요.
run-record = { $solved }문제, 최고 기록이에요!
run-again = 다시 도전
error-run-over = 이번 도전은 끝났어요.
error-no-help-in-run = 도전 중에는 힌트, 정답, 다시 풀기를 쓸 수 없어요.

me-rating = 문제 레이팅
me-rating-chart = 레이팅 변화: { $from }에서 { $to }
me-strongest = 강한 주제: { $idea }
me-weakest = 약한 주제: { $idea }
me-first-tries = { $tried }문제 중 { $clean }문제를 한 번에
me-no-puzzles = 문제를 풀면 레이팅 변화가 여기에 나와요.
me-few-puzzles = 조금 더 풀면 강한 주제와 약한 주제가 나와요.

restored-progress = 진행 상황과 설정을 이 기기의 것과 합쳤어요.
restored-unread = 손상되었거나 더 새로운 Inarow의 것이라 읽지 못한 진행 상황이나 설정: { $count }개.
