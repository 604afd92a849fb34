## The first screen

lobby-footer = 方向键移动   回车选择   ? 帮助
    .touch = 点按选择
quick-match = 快速对战
open-a-room = 创建房间
open-the-room = 创建房间
play-alone = 单人游戏
lobby-scores = 排行榜
lobby-settings = 设置
lobby-quit = 退出
lobby-rooms = 房间
room-row = 房间 { $number }：{ $mode }
room-members =
    { $others ->
        [0] { $first }
       *[other] { $first } +{ $others }
    }
here-now = 在线：{ $count } 人
and-more = 另有 { $count } 人
place-lobby = 大厅
place-alone = 单人
place-room = 房间 { $number }
welcome-remembered =
    { $by ->
        [browser] 欢迎，{ $name }。服务器会记住这个浏览器。
       *[ssh] 欢迎，{ $name }。服务器凭你的密钥认得你。
    }
welcome-keyless =
    { $by ->
        [browser] 欢迎，{ $name }。这个浏览器不允许页面保存数据，所以你是访客。
       *[ssh] 欢迎，{ $name }。你是访客：使用 SSH 密钥连接即可保留名字、设置和存档。
    }
welcome-key-in-use =
    { $by ->
        [browser] 欢迎，{ $name }。{ $owner } 正在另一个标签页里玩，所以你是访客。
       *[ssh] 欢迎，{ $name }。{ $owner } 正在使用同一密钥，所以你是访客。
    }
welcome-no-room-on-disk =
    { $by ->
        [browser] 欢迎，{ $name }。服务器没有空间记住你，所以你是访客。
       *[ssh] 欢迎，{ $name }。服务器没有空间保存你的密钥，所以你是访客。
    }
files-failed = 服务器无法读写某个文件，已通知服务器管理员。

## Hosting from the main menu

entry-friends = 和朋友一起玩
hosting-footer = 方向键移动   回车选择   Esc 返回
who-can-come = 朋友通过链接或 ssh 加入，无需安装任何东西。只有持有邀请的人才能进入。允许从哪里连接？
only-this-computer = 仅限本机
friends-on-network = { $network } 所在的网络
already-serving = 你的另一个 ecsnake 已在提供服务。请用 ssh 加入它，或先将它停止。
cannot-host = 无法开启服务器：{ $reason }
welcome-host = 把这份邀请发给朋友：
invitation-link = 把这个链接发给朋友：
invitation-or-ssh = 也可以用 ssh 加入：
qr-code = 二维码
invitation-code = 邀请码：{ $code }
invitation-key = 主机密钥：{ $key }
put-someone-out = 请某人离开
nobody-has-come = 还没有人来。
put-out-question = 请 { $name } 离开？
let-them-stay = 让对方留下
put-them-out = 请对方离开
is-put-out = 已请 { $name } 离开。对方知道邀请码，所以邀请码已更换。
not-put-out = { $name } 已经离开了。
stop-hosting = 关闭服务器
stop-question = 关闭服务器？
go-on-hosting = 继续
stop-for-all = 关闭，并结束所有人的游戏

## Rooms

too-many-rooms = 房间已用完：此服务器最多有 { $most } 个房间。请加入现有房间，或稍后再试。
room-failed = 服务器无法创建房间。
room-full = 该房间已满或已关闭。
room-closed = 这一局出了问题，房间已关闭。
room-needs-snakes = 房间需要有 2 到 { $most } 条蛇的模式。
board-too-large = 房间的棋盘最多 { $most } 格，{ $size } 超出了。
you-are = 你是 { $number } 号蛇
you-are-out = 你已出局，请等下一局
you-watch = 你正在观战
you-watch-for-now = 你将参加下一局
starts-in = { $seconds } 秒后开始
delay = 延迟 { $millis } 毫秒
next-round-soon = 下一局即将开始
yours-in = { $seconds } 秒后由你接手 { $number } 号蛇
away = { $name }（托管）
next-match-soon = 下一场马上开始
place-room-title = 房间 { $number }
leave-question = 离开服务器？
play-on = 继续玩
room-rules = 房间规则
use-these-rules = 使用这些规则
match-has-begun = 比赛已经开始，规则没有改动。
start-the-match = 开始比赛
change-the-rules = 修改规则
i-am-ready = 我准备好了
not-ready-after-all = 等等我
starts-it = 负责开始
ready = 已准备
will-watch = 等待座位
back-to-room-soon = 马上回到房间
not-ready = 未准备
matches-won = 获胜场数
says = { $name }：{ $phrase }
phrase-again = 再来？
phrase-well-played = 打得好
phrase-oops = 哎呀
phrase-goodbye = 我再玩最后一局
room-does-say = 说“{ $phrase }”
room-does-steer = 让你的蛇转向
room-does-leave = 离开房间
button-leave = 离开
button-rules = 规则

## Once the terminal has been given back

goodbye-quit = 感谢游玩。
goodbye-link-lost = 连接已结束。
goodbye-replaced = 此连接没有响应，已被新的连接取代。
goodbye-idle = 你长时间没有按键，位置已让出。
    .touch = 你长时间没有操作，位置已让出。
goodbye-flooded = 你一次发送了太多按键，连接已结束。
goodbye-put-out = 服务器管理员已将你请出。
goodbye-server-stopped = 服务器已停止。感谢游玩。
goodbye-panicked = 你的游戏出了问题，已经结束。已通知服务器管理员。

## The page that a browser gets

page-name = 你的名字
page-code = 邀请码
page-join = 开始玩
page-join-again = 重新加入
page-accept = 确定
page-connecting = 正在连接…
page-lost = 连接已断开，正在重试…
page-refused-busy = 同时连接的人太多，请过一分钟再试。
page-refused-too-slow = 登录超时。
page-refused-wrong-code = 邀请码不对，请向主持人要一个新链接。
page-refused-no-code = 这个链接里没有邀请码，请输入主持人给你的邀请码。
page-refused-put-out = 服务器管理员已将你请出。
page-refused-full = 服务器已满，请稍后再试。
page-refused-address-full = 来自你这个地址的人太多了。
page-refused-name-taken = 这个名字已被别人使用，请换一个。
page-refused-not-private = 这个服务器只接受来自本地网络的 HTTP 连接，请向主持人要一个 https 链接。
page-refused-unknown-address = 服务器不使用这个地址。请用主持人给的链接，或请主持人查看日志。
page-refused-bad-request = 这个服务器上只有游戏，请使用主持人给的链接。
page-refused-failed = 服务器无法开始游戏。已通知服务器管理员。
