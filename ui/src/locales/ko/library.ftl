# Machine-made translation of ../en/library.ftl.

library-shelf = 보기
shelf-all = 전체
shelf-saved = 저장됨
shelf-unfinished = 진행 중
shelf-finished = 종료
shelf-deleted = 삭제됨
library-search = 검색
library-reading = 기보를 불러오고 있어요…
library-current = 현재 대국
library-empty-title = 아직 기보가 없어요
library-empty-text = 끝난 대국도, 두다 만 대국도 모두 여기에 자동으로 보관돼요.
library-no-match-title = 찾는 기보가 없어요
library-no-match-text = 이름, 단계, 날짜로 찾거나 전체 기보를 살펴보세요.
library-deleted-about = 최근에 삭제한 기보 100개를 되살릴 수 있어요.
library-none-deleted = 삭제한 기보는 여기에 들어와요.
tile-won = 나의 승리
tile-lost = 나의 패배
tile-decided = { $name } 승리
tile-drawn = 무승부
tile-unfinished = 진행 중
tile-star = 별
tile-star-about = 도움 없이 이겼어요
tile-replayed = 기록 제외
library-count = 기보 { $count }개
move-count = { $count }수
page-previous = 이전 페이지
page-next = 다음 페이지
page-of = { $page } / { $pages } 페이지
rename = 이름 바꾸기
delete = 삭제
undelete = 되돌리기
restore-game = 되살리기
bring-back = 다시 불러오기

open = 열기
open-title = 기보 열기
open-about = Inarow 기보와 백업, 수순 문자열, 링크, psq, SGF, RenLib 라이브러리, RenjuNet 등의 데이터베이스를 열 수 있어요. 파일에 규칙이나 크기가 없으면 아래 설정을 써요.
open-paste = 수순이나 링크 붙여넣기
open-automatic = 자동
open-file = 파일 선택
open-text = 텍스트 열기
export = 내보내기
export-drawing = 그림을 만드는 중…
format-json = Inarow 파일
format-moves = 수순 문자열
format-psq = psq
format-sgf = SGF
format-picture = 이미지
format-about-json = 모든 정보를 담아요.
format-about-moves = 수순만 담아요. 메시지나 온라인 솔버에 쓰기 좋아요.
format-about-psq = Piskvork와 Gomocup용이에요. 크기, 수순, 시간은 담고 규칙은 빠져요.
format-about-sgf = 대부분의 오목·렌주 프로그램에서 열려요. 규칙, 이름, 결과를 담아요.
format-about-picture = 지금 판의 모습을 PNG로 담아요.
lost = 이 형식에서 빠지는 정보: { $things }.
lost-rules = 규칙
lost-size = 판 크기
lost-setup = 미리 놓은 돌과 착수의 구분
lost-swap2 = Swap2 선택
lost-ending = 대국이 끝난 방식
lost-names = 이름
lost-dates = 날짜
lost-time-of-day = 시각
lost-move-times = 수마다 쓴 시간
lost-details = 난이도·힌트·무르기 기록
note-rules-assumed = 적용한 규칙: { $rules }.
note-size-assumed = { $width }×{ $height } 판으로 읽었어요.
note-stored-rules-kept = 파일에 적힌 규칙을 그대로 썼어요: { $rules }.
note-stored-size-kept = 파일에 적힌 크기를 그대로 썼어요: { $width }×{ $height }.
note-side-lines-left-out = 변화도 { $count }개는 제외했어요.
note-result-left-out = 파일에 적힌 결과(“{ $result }”)는 수순으로 확인되지 않아요.
note-lines-left-out = { $line }번째 줄부터는 제외했어요.
note-may-be-cut-short = 파일이 중간에 잘렸을 수 있어요.
note-game-left-out = { $number }번째 기보는 제외했어요. { $cause }
notes-more = 그 밖에 { $count }건이 더 있어요.

news-shelved = 두던 대국은 기보함에 있어요.
news-shelved-copy = 불러왔던 대국을 닫았어요.
news-saved = “{ $title }” 이름으로 저장했어요.
news-saved-untitled = 저장했어요.
news-deleted = 기보를 삭제했어요.
news-deleted-named = 삭제했어요: { $title }
news-found = 기보 폴더의 파일에 있던 기보 { $count }개가 기보함에 있어요.
news-set-aside =
    { $count ->
        [1] { $file } 파일이 손상되어 기보 옆의 “damaged” 폴더로 옮겼어요.
       *[other] { $file } 등 파일 { $count }개가 손상되어 기보 옆의 “damaged” 폴더로 옮겼어요.
    }
news-left-alone =
    { $count ->
        [1] { $file } 파일은 그대로 두었어요. { $cause }
       *[other] { $file } 등 파일 { $count }개는 그대로 두었어요. { $cause }
    }
news-opened =
    { $count ->
        [1] 기보를 열었어요.
       *[other] 기보 { $count }개를 열었어요. 모두 기보함에 넣고, 첫 기보는 판에 올렸어요.
    }
news-not-opened = { $file } 파일을 열지 못했어요. { $cause }
news-no-room = 디스크가 가득 차서 { $file }의 기보를 모두 저장하지는 못했어요. 공간을 비우고 다시 열어 주세요.
news-exported = 내보냈어요.
news-not-exported = 파일을 저장하지 못했어요. { $cause }
news-backed-up = 기보 { $count }개를 백업했어요.
news-restored = 복원했어요. 추가 { $added }개, 이미 있음 { $known }개, 손상 { $damaged }개.
transfer-restoring = 복원하는 중…
transfer-opening = 여는 중…
transfer-backing-up = 백업하는 중…
news-unsaved = 최근 변경 내용이 저장되지 않았어요. { $cause } 한 번 더 닫으면 저장하지 않고 종료해요.
news-failed = { $cause }
not-saved = 저장하지 못했어요. { $cause } 다시 시도하고 있어요…
