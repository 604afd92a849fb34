mode-classic = 经典
mode-classic-help = 吃食物、长身体，争取填满整个场地
look-wall = 墙
look-food = 食物
look-portal = 传送门

bad-key = 按键须是单个字符，或以下之一：{ $names }
bad-size = 场地写作“宽x高”，从 { $least }x{ $least } 到 { $most }x{ $most }
bad-turns = 每次转向写作等待步数加一个字母，例如 3U1L
esc-is-fixed = Esc 始终用于打开菜单，请换一个键
menus-need-key = 菜单要用到回车、空格和方向键，请换一个键

no-start = 地图没有起点：请用 @ 标出一格
too-many-starts = 起点过多：最多只能有 { $most } 个 @
unpaired-portal = 传送门 { $digit } 不成对：还需要数字相同的另一端
crowded-portal = 传送门 { $digit } 有第三个口：每个数字须恰好出现两次
unknown-cell = { $glyph } 不是有效的格子：# 是墙，@ 是起点，数字是传送门，空格是空地
grid-too-large = 地图超过了 { $side }x{ $side } 格的上限

unknown-id = 没有名为 { $id } 的{ $kind ->
        [mode] 模式
        [modifier] 附加规则
        [bot] 机器人
        [level] 地图
       *[look] 外观
    }；可选：{ $known }
address-not-given = 只有你亲自用 --bot 或在菜单中输入 { $address }，游戏才会连接它
refused-by = { $title }：{ $reason }
option-range = 选项 { $name } 须是 { $least } 到 { $most } 的整数
option-twice = 有两条规则都带选项 { $name }，不能同时使用
option-needs = 选项 { $name } 需要 { $id }
unknown-option = 没有选项 { $name }；{ $count ->
        [0] 本局没有任何选项
       *[other] 本局的选项有：{ $known }
    }
both-replace = { $one } 和 { $other } 都替换了 { $stage } 阶段，不能同时使用
size-not-levels = 场地大小与地图不符
food-range = 食物数量须在 { $least } 到 { $most } 之间
tick-range = 每步的毫秒数须在 { $least } 到 { $most } 之间
snakes-for-mode = 模式 { $mode } { $most ->
        [1] 只能有一条蛇
       *[other] 需要 { $least } 到 { $most } 条蛇
    }，而不是 { $count } 条
too-many-people = 一个键盘最多供 { $most } 人使用
too-few-starts = 这张地图只有 { $starts } 个起点，容不下 { $count } 条蛇
too-few-rows = { $count } 条蛇需要至少 { $count } 行的场地，而当前是 { $size }

replay-unplayable = 当前版本无法播放：{ $reason }
replay-other-rules = 它需要 { $id } 规则的第 { $recorded } 版，而当前是第 { $current } 版
replay-too-long = 它超过了 { $most } 步的上限
replay-bad-turns = 其中的转向与玩家人数或步数不符
replay-over = 那一局已经结束了
replay-differs = 结果不一致：{ $what ->
        [moves] 步数
        [score] 得分
       *[hash] 状态哈希
    }记录为 { $recorded }，重放得到 { $replayed }

translation-too-large = 一条消息最多 { $bytes } 字节、{ $brackets } 对括号，数字最多 { $digits } 位
translation-bad-escape = \u 后需要四位十六进制数字，\U 后需要六位
translation-unknown-key = 游戏中没有消息 { $name }
translation-unknown-variable = 这条消息没有变量 ${ $name }
translation-undefined = 此文件中没有定义 { $name }
translation-unusable = 无法显示这条消息：它可能是空的，或引用了自己

position-not-taken = 模式 { $mode } 不能从指定局面开始
position-snake-count = 局面里有 { $snakes } 条蛇，玩家却有 { $players } 个
position-too-late = 回合数最多为 { $most }
position-snake-off-board = { $number } 号蛇不在场地内
position-snake-apart = { $number } 号蛇有一节与前一节不相邻
position-snake-overlaps = { $number } 号蛇与自己或别的蛇重叠
position-off-board = 有食物或危险格在场地之外
position-food-overlaps = 有食物与蛇或别的食物重叠
cannot-reverse = 蛇不能掉头：请换个方向
lent-to-bot = 机器人接管了你的蛇，本局不计入排行
taken-back = 蛇又归你了：按方向键继续

address-malformed = { $address } 不是有效的地址。地址应形如 http://127.0.0.1:8000，端口不超过 65535，密码或查询中的特殊字符须用百分号编码
address-lacks-scheme = 地址须以协议开头，例如 { $address }
miss-late = 超时
miss-no-connection = 无法连接
miss-status = 状态码 { $status }
miss-too-long = 应答过长
miss-not-json = 不是 JSON
miss-no-move = 没有有效的走法
option-not-of-bot = 机器人 { $bot } 没有选项 { $name }
replay-starts-later = 这个回放从第 { $first } 回合开始
replay-has-no-turn = 这个回放只能从第 0 到第 { $last } 回合接着玩，第 { $turn } 回合不行
