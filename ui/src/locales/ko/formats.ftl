format-lib = RenLib
format-pos = pos
format-bdt = bdt
format-playok = PlayOK
format-rif = RenjuNet
format-sav = Yixin

error-link-holds-no-moves = 이 링크에는 수순이 없어요. 사이트에서 기보를 내려받아 그 파일을 열어 주세요.
error-other-playok-game = 이 PlayOK 기보는 오목이 아니에요(종류: { $kind }).
error-tree-too-large = 변화도가 한도({ $max }수)를 넘어요.
error-too-many-annotations = 주석, 라벨, 표시가 한도({ $max }개)를 넘어요.
error-not-written = 이 형식({ $format })으로는 기보를 저장할 수 없어요.
error-cannot-hold-size = 이 형식({ $format })에는 15×15 판만 담을 수 있어요.
error-too-large-to-open = 파일이 Inarow가 열 수 있는 { $max }바이트보다 커져요.
error-not-read =
    { $kind ->
        [gzip] gzip 압축 파일이에요. 압축을 풀고 안의 파일을 열어 주세요.
        [yixin-database] Yixin, Rapfi의 국면 데이터베이스 같은 LZ4 파일은 읽을 수 없어요.
        [linker-library] 이 .lib는 RenLib 파일이 아니라 프로그래밍용 파일이에요.
        [newer-renlib] 버전 3.4보다 새로운 RenLib 라이브러리는 읽을 수 없어요.
        [piskvork-rec] Piskvork의 .rec는 읽을 수 없어요. psq로 저장해 주세요.
        [connect-x] Kaggle의 ConnectX 기록은 읽을 수 없어요.
       *[uci-connect4] UCI의 사목 국면 데이터는 읽을 수 없어요.
    }

lost-side-lines = 변화도
lost-moves-past-end = 대국이 끝난 뒤의 수
lost-comments = 주석
lost-labels = 라벨
lost-marks = 지원하지 않는 표시
lost-code-page = RenLib에서 보이는 문자 인코딩(Inarow에서는 읽을 수 있어요)

note-rules-read-as = “{ $name }” 규칙에 적용한 규칙: { $rules }.
note-gravity-assumed = 모든 말이 바닥이나 다른 말 위에 있어서 사목으로 읽었어요.
note-letters-as-columns = 글자를 사목의 열로 읽었어요.
note-ending-assumed = 결과에 이유가 없어서 기권, 몰수 또는 합의 무승부로 처리했어요.
note-encoding-guessed = 파일에 인코딩이 적혀 있지 않아요. 적용한 인코딩: { $name }.
note-last-move-left-out = 마지막 수는 제외했어요. { $cause }
note-block-forbidden = 흑이 막을 수 있는 유일한 자리({ $cell })가 금수여서 대국이 여기서 끝나요.
note-drawn-by-league = 대회 판정으로 무승부가 되었어요.
note-decided-off-board = 프로그램끼리의 대국이 시간 초과나 오류 등으로 중간에 끝나요. 파일로는 승자를 알 수 없어요.
note-moves-left-out = { $number }수째에 대국이 끝나요. 그 뒤의 수는 제외했어요.
note-play-goes-on = 주 수순이 { $number }수째에 대국이 끝난 뒤에도 이어져요.
note-comments-left-out = 기보에는 주석, 라벨, 표시가 남지 않아요. 연구에는 남아요.
note-remarks-left-out = 비고, 흑백 교환, 5수 후보는 제외했어요.
note-details-left-out = 연구에는 오프닝 규칙, 수마다 쓴 시간, 힌트, 무르기 기록이 남지 않아요.
note-bad-lines-left-out = 둘 수 없는 수나 다른 배치가 있는 변화도 { $count }개는 제외했어요.
note-annotations-cut = 맞지 않는 주석, 라벨, 표시 { $count }개를 줄이거나 제외했어요.
note-properties-left-out = 제외한 SGF 속성: { $names }.
note-bytes-left-out = 라이브러리 끝 뒤의 { $count }바이트는 제외했어요.
note-other-games-left-out = 첫 기보만 읽었어요. 파일에 { $count }개가 더 있어요.
