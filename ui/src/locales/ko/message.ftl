message-which-way = 멀리 있는 친구와는 메시지로, 같은 Wi-Fi의 친구와는 방을 열어서, 동호회와는 그 서버에서 대국해요.
message-title = 메시지로 대국
message-about = 시간이 날 때마다 아무 메신저로나 한 수씩 보내요. 서버도 계정도 필요 없어요.
message-invite = 친구 초대
message-friend = 친구
message-friend-name = 친구 이름
message-address = 링크에 쓸 웹 주소
message-address-about = 브라우저용 Inarow의 주소예요. 비워 두면 메시지 대국은 코드로 보내요.
message-address-bad = 주소는 https:// 또는 http:// 로 시작하고 공백 없이 200자 이내여야 해요.

message-waiting = 나를 기다리는 대국
message-not-sent = 보내지 않음
message-send = 보내기
message-send-move = 이제 보내세요
message-or-undo = 실수했다면 무르세요.
message-send-invitation = 초대를 보내세요
message-friend-starts = 친구가 먼저 둬요.
message-send-last = 친구도 볼 수 있게 마지막 링크를 보내세요.
message-wait = 답장을 여기서 여세요.
message-link = 링크
message-move-first = 먼저 수를 두세요.
message-paste = 붙여넣기
message-paste-title = 메시지 붙여넣기
message-paste-label = 친구의 메시지, 링크 또는 코드
message-open = 열기

message-send-title = 친구에게 보내기
message-share = 이 국면 공유
message-how = 아무 메신저로나 보내세요.
message-copy = 복사
message-copied = 복사했어요. 친구와의 대화창에 붙여넣으세요.
message-copy-by-hand = 복사하지 못했어요. 위의 글을 선택해서 복사하세요.
message-done = 완료
message-code-how = 이걸 Inarow에 붙여넣어:
message-text-position = 이 국면 좀 봐.
message-text =
    { $kind ->
        [invited] { $game } 한 판 할래?
        [rematch] { $game } 한 판 더 할래?
        [resigned] { $game }: 기권할게. 네가 이겼어!
        [ended] { $game }: 마지막 수야.
       *[moved] { $game }: 네 차례야!
    }

news-link-opened =
    { $finding ->
        [own] 내가 만든 링크예요. 친구에게 보내세요.
        [repeated] 이미 연 링크예요. 그 대국이에요.
        [old] 지난 링크예요. 지금의 대국은 이래요.
        [ended] 이미 끝난 대국이에요. 친구에게 마지막 링크를 보내세요.
        [second-answer] 다른 사람도 초대에 답했어요. 각각 따로 대국해요.
       *[unknown] 이 기기에 없던 대국이라 추가했어요. 나에게 온 링크가 아니라면 삭제하세요.
    }
message-doubt-title = 직접 둔 수인가요?
message-doubt = 이 링크에는 { $number }번째 수가 내 수로 되어 있지만 이 기기에는 기록이 없어요. 다른 기기 등에서 직접 둔 경우에만 받아들이세요.
message-doubt-accept = 네, 내가 뒀어요
message-doubt-keep = 아니요, 그대로 둘게요

error-message-game-on = 메시지 대국이 끝날 때까지는 코치를 쓸 수 없어요.
error-friends-turn = 친구 차례예요.
error-send-first = 먼저 친구에게 링크를 보내세요.
error-already-sent = 보낸 수는 무를 수 없어요.
error-not-answered = 아직 답이 없어요. 대국은 기보함에서 삭제할 수 있어요.
error-not-by-message = 판 위의 대국은 메시지 대국이 아니에요.
error-not-in-message-game = 메시지 대국에서는 할 수 없어요.
error-no-link = 이 글에는 Inarow 링크나 코드가 없어요.
error-link-damaged = 링크가 잘렸거나 바뀌었어요. 전체를 복사하거나 다시 보내 달라고 하세요.
error-link-illegal = 이 링크의 대국은 규칙에 어긋나요. 아무것도 바뀌지 않았어요.
error-link-newer = 더 새로운 Inarow에서 만든 링크예요. 앱을 업데이트하세요.
error-several-links = 링크가 여러 개예요. 가장 최근 것만 붙여넣으세요.
error-link-for-another = 다른 사람의 대국 링크예요. 내 것이 맞다면 같은 초대로 시작한 대국을 삭제하고 다시 여세요.
error-link-rewrites = 이 링크는 이미 둔 { $number }번째 수를 바꿔요. 대국은 그대로예요.
error-link-game-unreadable = 그 대국의 파일을 읽을 수 없어서 링크를 열지 못했어요.
