## Storage

browser-storage-persistent = 이 브라우저가 대국을 계속 보관합니다.
browser-storage-evictable = 이 브라우저는 언젠가 대국을 지울 수도 있습니다. 백업해 두면 안전합니다.
browser-storage-refused = 이 브라우저에는 대국이 저장되지 않습니다. 닫기 전에 백업하세요.
browser-storage-full = 저장되지 않음: 브라우저에 공간이 없습니다. 다시 시도하는 중…

## Downloads and installing

browser-downloading = 컴퓨터 상대를 내려받는 중입니다. 곧 계속됩니다.
browser-offline = 이 기기에 저장되어 있어 인터넷 없이도 작동합니다.
browser-online-only = 아직 이 기기에 저장되지 않아 시작하려면 인터넷이 필요합니다.
browser-update = 새 버전이 준비되었습니다. 대국 사이에 적용됩니다.
browser-install = 이 기기에 설치
browser-install-by-hand = 설치하려면 ‘공유’를 누른 다음 ‘홈 화면에 추가’를 누르세요.
browser-which-way = 멀리 있는 친구와는 메시지로, 동호회와는 그 서버에서 대국해요. 방은 설치형 앱에서만 열 수 있어요.

## When a tab cannot go on

browser-other-tab = Inarow가 다른 탭에 열려 있습니다
browser-other-tab-about = 대국은 그쪽으로 옮겨졌습니다. 이 탭을 닫거나 여기로 다시 가져올 수 있습니다.
browser-play-here = 여기서 하기
browser-left-unsaved = 이 탭의 최근 변경 내용은 저장되지 않았습니다. 백업하면 남길 수 있습니다.
browser-failed = 문제가 발생했습니다
browser-failed-about = Inarow를 다시 시작해야 합니다. 저장된 대국은 안전합니다.
browser-not-loaded = Inarow를 불러오지 못했습니다
browser-not-loaded-about = 연결을 확인하고 다시 시도하세요.
browser-too-old = 이 브라우저에서는 Inarow를 실행할 수 없습니다
browser-too-old-about = 너무 오래되었거나 WebAssembly가 꺼져 있습니다. 업데이트하거나 다른 브라우저를 사용하세요.
browser-reload = 다시 시작
