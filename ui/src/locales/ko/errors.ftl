# Machine-made translation of ../en/errors.ftl.

error-bad-command = 앱이 요청을 이해하지 못했어요: { $detail }
error-internal = 앱에 문제가 생겼어요. 기보는 그대로 있어요.
error-no-game = 판에 대국이 없어요.
error-nothing-to-undo = 무를 수 있는 수가 없어요.
error-nothing-to-redo = 무른 수가 없어요.
error-game-not-over = 대국이 아직 끝나지 않았어요.
error-computers-turn = 컴퓨터 차례예요.
error-no-computer = 컴퓨터와 두는 대국이 아니에요.
error-no-person = 대국에는 사람이 한 명 이상 있어야 해요.
error-live-game = 온라인 대국 중에는 힌트와 분석을 쓸 수 없어요.
error-game-not-found = 그 기보는 이제 기보함에 없어요.
error-name-too-long = 이름은 { $most }자까지 쓸 수 있어요.

error-game-over = 대국이 끝났어요.
error-off-board = { $cell } 자리는 판 밖이에요.
error-no-such-column = { $column }열은 없어요.
error-column-full = { $column }열은 가득 찼어요.
error-occupied = { $cell } 자리는 이미 차 있어요.
error-floating = { $cell } 아래가 비어 있어요.
error-forbidden =
    { $cell } 자리는 { $foul ->
        [overline] 장목
        [double-four] 사사
       *[double-three] 삼삼
    } 금수라서 흑이 둘 수 없어요.
error-cannot-pass = 지금은 패스할 수 없어요.
error-choice-expected = 먼저 색을 골라 주세요.
error-choice-unavailable = 지금은 고를 수 없는 선택이에요.
error-too-many-moves = 한 대국은 1,000수까지 둘 수 있어요.
error-setup-off-board = { $cell }에 미리 놓은 돌이 판 밖에 있어요.
error-setup-repeated = { $cell }에 미리 놓은 돌이 두 개예요.
error-setup-floating = { $cell }에 미리 놓은 말의 아래가 비어 있어요.
error-setup-both-won = 시작 배치에서 양쪽 모두 이미 줄을 완성했어요.
error-swap2-unavailable = Swap2는 자유룰, 표준룰, 카로의 빈 판에서만 쓸 수 있어요.
error-unknown-rules = 알 수 없는 규칙이에요: “{ $name }”.
error-bad-size =
    { $min ->
        [15] { $rules } 대국은 { $min }×{ $max } 판에서만 둘 수 있어요. { $width }×{ $height } 판은 쓸 수 없어요.
       *[other] { $rules } 대국은 { $width }×{ $height } 판에서 둘 수 없어요. 가로와 세로가 각각 { $min }~{ $max } 범위여야 해요.
    }
error-not-square = 오목판은 정사각형이어야 해요. { $width }×{ $height } 판은 쓸 수 없어요.

error-disk-full = 저장 공간이 가득 찼어요.
error-file-missing = 파일이 없어요.
error-file-denied = 시스템이 접근을 거부했어요.
error-not-a-file = 일반 파일이 아니에요.
error-file-failed = 시스템 메시지: { $detail }
error-empty-input = 읽을 내용이 없어요.
error-unknown-format = 기보가 아니에요. Inarow 기보와 백업, 수순 문자열, 링크, psq, SGF, RenLib의 lib와 pos, bdt, rif, sav, PlayOK 텍스트를 열 수 있어요.
error-is-backup = 기보함 전체의 백업이에요. 파일로 열어 주세요.
error-file-too-large = 크기가 한도({ $max }바이트)를 넘어요.
error-too-deep = 중첩 깊이가 한도({ $max }단계)를 넘어요.
error-too-many-games = 기보 수가 한도({ $max }개)를 넘어요.
error-too-many-stones = 미리 놓은 돌이 한도({ $max }개)를 넘어요.
error-truncated = 내용이 대국 도중에 잘려 있어요.
error-bad-text = { $line }번째 줄: “{ $text }” 부분이 이 형식({ $format })에 맞지 않아요.
error-damaged = 내용이 손상되었어요: { $detail }
error-newer-version = 더 새로운 버전의 Inarow에서 만들었어요(형식 { $version }).
error-other-game = 다른 게임의 SGF 파일이에요(GM { $kind }).
error-unreadable-size = Inarow에서 쓸 수 없는 판 크기예요: “{ $text }”.
error-cells-expected = 열 번호는 사목에서만 써요. { $rules }에는 h8 같은 좌표가 필요해요.
error-bad-variant = { $cause }
error-bad-setup = { $cause }
error-bad-setup-point = 미리 놓은 돌(“{ $text }”)이 판 위에 없어요.
error-late-setup = { $number }수 뒤에 돌을 더하거나 빼고 있어요. 시작 배치는 수순보다 앞에 와야 해요.
error-bad-point = { $number }수째: “{ $text }” 자리는 판 위에 없어요.
error-out-of-turn = { $number }수째: 같은 색이 연달아 두 번 뒀어요.
error-illegal-move = { $number }수째: { $cause }
error-cannot-hold-four = 이 형식({ $format })에는 사목을 담을 수 없어요.
error-cannot-hold-pass = 이 형식({ $format })에는 패스를 담을 수 없어요.
error-cannot-hold-setup = 이 형식({ $format })에는 이 시작 배치를 담을 수 없어요.
error-not-backup = Inarow 기보함의 백업이 아니에요.
error-newer-backup = 더 새로운 버전의 Inarow에서 만든 백업이에요(형식 { $version }).
error-bad-entry = 백업의 { $number }번째 기보: { $cause }
error-backup-truncated = 백업이 중간에 잘려 있어요. 찾은 기보는 { $found }개예요.
error-backup-miscounted = 백업이 온전하지 않아요. 기보가 { $expected }개여야 하는데 { $found }개를 찾았어요.
error-backup-too-large = 백업에는 기보를 { $max }개까지 담을 수 있어요.
error-backup-io = 시스템 메시지: { $detail }
