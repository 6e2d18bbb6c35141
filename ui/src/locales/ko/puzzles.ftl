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
goal-keep-win = { $color } 차례입니다. 승리를 지키세요.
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
puzzle-refutation = 이어지는 수순: { $moves }.
puzzle-solution = 정답
puzzle-again = 다시 풀기
puzzle-skip = 건너뛰기
puzzle-next = 다음 문제
puzzle-back = 복기로 돌아가기
