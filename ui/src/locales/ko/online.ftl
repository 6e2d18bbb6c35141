# Machine-made translation of ../en/online.ftl.

online-host-title = 이 네트워크에서 방 열기
online-host-about = 같은 Wi-Fi에 있는 친구가 코드를 스캔하면 설치 없이 브라우저에서 바로 둘 수 있어요.
online-host = 방 열기
online-join-title = 친구 방에 참가
online-join-about = 받은 링크를 붙여 넣거나, 서버와 방 코드를 입력하세요.
online-join = 참가
online-server-title = 서버 이용
online-server-about = 직접 또는 동호회에서 운영하는 서버에서 공개 방, 관전, 레이팅을 즐겨 보세요.
online-choose-server = 서버 선택
online-other-server = 다른 서버
online-connect = 연결
online-connect-to = { $server }에 연결
online-connecting = 연결 중…
online-disconnect = 연결 끊기
online-link-or-server = 링크 또는 서버
online-server = 서버
online-code = 방 코드
online-code-unless-link = 방 코드(링크가 있으면 생략)
online-resuming-title = 대국으로 돌아가는 중
online-resuming-text = 자리는 그대로 있어요. 서버가 응답하면 바로 대국을 이어가요.
online-give-up-seat = 자리 포기

online-as-guest = { $name }, 게스트로 접속 중
online-as-account = { $name } 계정으로 접속 중
online-create = 방 만들기
online-join-by-code = 코드로 참가
online-rooms = 공개 방
online-rooms-loading = 방을 찾고 있어요…
online-no-rooms-title = 아직 공개 방이 없어요
online-no-rooms-text = 방을 만들면 여기서 모두에게 보여요. 비공개 방에는 코드로 참가할 수 있어요.
online-room-of = { $name }의 방
online-guest-named = { $name }(게스트)
online-watch = 관전

online-room-title = 제목(선택)
online-room-description = 설명(선택)
online-listed = 방 목록에 공개
online-listed-about = 공개하지 않으면 링크나 코드로만 들어올 수 있어요.
online-starter-host = 나
online-starter-opponent = 상대
online-starter-random = 무작위
online-clock = 제한 시간
online-no-clock = 시간제한 없음
online-minutes = { $count }분
online-increment = 한 수마다 추가
online-time-control = { $time } + { $increment }초
online-starts-random = 먼저 둘 사람은 추첨으로 정해요
online-starts-joiner = 참가한 사람이 먼저 둬요
online-starts-you = 내가 먼저 둬요
online-starts = { $name }부터 둬요

online-invite = 친구 초대
online-invite-spectators = 관전자 초대
online-waiting = 상대를 기다리고 있어요…
online-scan-hosted = 같은 Wi-Fi에서 이 코드를 스캔하거나 링크를 열면 돼요. 어느 브라우저든 괜찮아요.
online-scan = 이 코드를 스캔하거나, 브라우저 또는 Inarow에서 링크를 열면 돼요.
online-qr = 링크의 QR 코드
online-copy = 링크 복사
online-copied = 링크를 복사했어요.
online-copy-failed = 링크를 복사하지 못했어요. 선택해 두었으니 직접 복사해 주세요.
online-address = 링크가 열리지 않으면 다른 주소를 써 보세요
online-no-network = 이 기기가 네트워크에 연결되어 있지 않아요. Wi-Fi에 연결하거나 핫스팟을 켜 주세요.
online-close-room = 방 닫기
online-stop-hosting = 호스팅 중지

online-takeback = 무르기
online-draw = 무승부
online-resign = 기권
online-leave = 나가기
online-guest = 게스트
online-away = 재연결 중…
online-gone = 나감
online-time-left = 남은 시간
online-spectators = { $count }명 관전 중
online-watching = 관전 중이에요.
online-line-down = 연결이 끊겨 다시 시도하고 있어요.
online-seat-kept = 자리는 그대로 있어요.
online-opponent-away = { $name } 님이 다시 연결하고 있어요.
online-opponent-back = { $name } 님이 돌아왔어요.
online-opponent-left = { $name } 님이 나갔어요.
online-claim-in = { $name } 님이 다시 연결하고 있어요. { $time } 뒤에 승리를 선언할 수 있어요.
online-claim-now = { $name } 님이 돌아오지 않았어요. 더 기다리거나 승리를 선언할 수 있어요.
online-claim = 승리 선언
online-abandoned = { $name } 님이 대국에서 나갔어요
online-offer-takeback = { $name } 님이 무르기를 요청했어요.
online-offer-draw = { $name } 님이 무승부를 제안했어요.
online-offer-rematch = { $name } 님이 재대국을 신청했어요.
online-offered-takeback = 무르기를 요청했어요.
online-offered-draw = 무승부를 제안했어요.
online-offered-rematch = 재대국을 신청했어요.
online-accept = 수락
online-decline = 거절
online-withdraw = 요청 취소
online-declined = { $name } 님이 거절했어요.
news-draw-declined = 컴퓨터가 무승부를 거절했어요.
online-offer-stands = 답을 기다리는 제안이 있어요.
online-resign-title = 기권할까요?
online-resign-text = { $name } 님의 승리로 끝나요. 그 뒤에도 재대국은 신청할 수 있어요.
online-leave-title = 대국에서 나갈까요?
online-leave-text = 지금 나가면 패배로 처리돼요.
online-leave-hosting-text = 지금 나가면 패배로 처리되고 호스팅도 중지돼요.
online-keep-playing = 계속 두기

online-account = 온라인 계정
online-account-about = 서버에 계정을 만들면 전적과 종목별 레이팅이 남아요. 언제든 게스트로도 둘 수 있어요.
online-account-offline = 내 전적은 { $server }에 있어요.
online-show-record = 내 전적 보기
online-account-busy = 지금은 방문자나 호스트로 방에 있어요. 방에서 나오면 계정이 여기에 다시 보여요.
online-register = 가입
online-log-in = 로그인
online-log-out = 로그아웃
online-change-password = 비밀번호 변경
online-delete-account = 계정 삭제
online-delete-warning = 서버에서 계정과 레이팅이 영구히 삭제돼요. 기보함의 기보는 그대로 남아요.
online-account-name = 이름
online-password = 비밀번호
online-current-password = 현재 비밀번호
online-new-password = 새 비밀번호
online-show-password = 비밀번호 보기
online-password-advice = { $min }자 이상이어야 해요. 잊어버린 비밀번호는 서버 운영자만 재설정할 수 있어요.
online-password-changed = 비밀번호를 바꿨어요. 다른 기기에서는 로그아웃됐어요.
online-account-deleted = 계정을 삭제했어요.
online-rating = 레이팅
online-deviation = ± { $deviation }
online-games = 대국
online-wins = 승리
online-draws = 무승부
online-rating-about = 레이팅은 Glicko-2 방식이에요. 계정끼리 둔 대국만 반영돼요.
online-recent = 최근 대국
online-no-recent = 이 서버에서 마친 대국이 여기에 나와요.
online-against = 상대: { $name }
online-deleted-player = 삭제된 계정
online-won = 승리
online-lost = 패배
online-drawn = 무승부

guest-invited = 초대를 받았어요
guest-name-missing = 먼저 이름을 입력하세요.
guest-welcome = 대국 참가
guest-about = 이름만 정하면 설치 없이 바로 둘 수 있어요.
guest-play = 시작
guest-play-here = 여기서 두기
guest-thanks = 함께해 주셔서 고마워요

error-online = 온라인 요청을 처리하지 못했어요.
error-cannot-host = 호스팅을 시작하지 못했어요: { $detail }
error-seat-gone = 방이 닫혔어요.
online-error-bad-address = 링크나 서버 주소가 아니에요.
online-error-bad-room-code = 방 코드는 영문과 숫자로 된 여덟 자리예요.
online-error-insecure-password = 이 서버와의 연결은 암호화되지 않아 비밀번호를 보내지 않아요. 게스트로는 둘 수 있어요.
online-error-request-too-long = 너무 길어서 보낼 수 없어요.
online-error-offline = 지금은 연결되어 있지 않아요.
online-error-unreachable = 서버가 응답하지 않아요. 주소와 연결된 네트워크가 맞는지 확인해 주세요.
online-error-bad-certificate = 서버의 인증서를 신뢰할 수 없어요.
online-error-bad-server = 서버가 올바르지 않은 내용을 보내서 연결을 끊었어요.
online-error-unknown = 서버가 요청을 거부했어요.
online-error-unsupported-protocol = 서버와 이 Inarow의 버전이 맞지 않아요. 둘 중 하나를 업데이트해야 해요.
online-error-bad-opening = 이 규칙에서는 그 오프닝을 쓸 수 없어요.
online-error-too-fast = 시도가 너무 많아요. { $seconds }초 뒤에 다시 해 보세요.
online-error-busy = 서버가 가득 찼어요. 나중에 다시 해 보세요.
online-error-replaced = 다른 창이나 기기에서 접속했어요.
online-error-bad-text =
    { $field ->
        [name] 이름은 { $min }~{ $max }자여야 하고, 보이지 않는 문자는 쓸 수 없어요.
        [password] 비밀번호는 { $min }~{ $max }자여야 하고, 보이지 않는 문자는 쓸 수 없어요.
        [title] 제목은 { $max }자까지이고, 보이지 않는 문자는 쓸 수 없어요.
       *[description] 설명은 { $max }자까지이고, 보이지 않는 문자는 쓸 수 없어요.
    }
online-error-bad-clock = 이 서버에서 지원하지 않는 제한 시간이에요.
online-error-no-such-room = 그 코드의 방이 없어요. 이미 닫혔을 수도 있어요.
online-error-room-full = 방이 가득 찼어요.
online-error-in-room = 아직 방에 있어요. 먼저 방에서 나와 주세요.
online-error-not-seated = 두 대국자만 할 수 있어요.
online-error-not-your-turn = 내 차례가 아니에요.
online-error-stale-move = 수가 너무 늦게 도착했어요.
online-error-cannot-offer = 다음 수가 놓인 뒤에 다시 제안할 수 있어요.
online-error-no-offer = 이미 끝난 제안이에요.
online-error-cannot-claim = 아직은 승리를 선언할 수 없어요.
online-error-guests-only = 이 서버에는 계정이 없어요. 모두 게스트로 둬요.
online-error-name-taken = 이미 쓰고 있는 이름이에요.
online-error-wrong-password = 이름이나 비밀번호가 맞지 않아요.
online-error-not-logged-in = 먼저 로그인해 주세요.
online-error-token-revoked = 로그아웃됐어요. 계정을 쓰려면 다시 로그인해 주세요.

## Finding a game

pairing-title = 상대 찾기
pairing-looking = 상대를 찾고 있어요…
pairing-about = 실력이 비슷한 사람이 같은 게임을 고르면 바로 시작해요.
guest-find = 코드 없이 대국 찾기
guest-needs-code = 여기서는 방 코드가 필요해요. 방을 연 사람에게 물어보세요.
phrases-title = 한마디
phrases-mute = 다른 사람의 말 숨기기
phrase-said = { $name }: { $phrase }
phrase-hello = 안녕하세요!
phrase-good-luck = 잘 부탁해요!
phrase-nice-move = 좋은 수예요!
phrase-oops = 앗!
phrase-good-game = 좋은 대국이었어요!
phrase-thanks = 고마워요!

## Away from the board, and cut off from it

online-your-game = 온라인 대국
online-to-board = 판으로 가기
online-no-answer = 응답이 없어요
online-stranded = 대국이 이어지지 않을 수도 있어요. 기다리거나 나갈 수 있어요.
online-resigned-offline = 기권했어요. 다시 연결되면 전송돼요.
online-plays-as-account = 이 서버에 로그인되어 있어서 { $name } 이름으로 대국해요.
error-password-unconfirmed = 연결이 끊겨서 비밀번호가 바뀌었는지 알 수 없어요. 로그아웃되었다면 새 비밀번호부터 써 보세요.
online-error-code-without-server = 방 코드예요. 서버도 함께 입력하거나 링크 전체를 붙여 넣어 주세요.
