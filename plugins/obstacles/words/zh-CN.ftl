
level-file-no-grid = 没有地图：请用 # 画墙，用 @ 标出起点
level-file-no-end = 这个 `start` 缺少 `end`：请在地图最后一行之后加上
level-file-stray-end = 这个 `end` 缺少 `start`：请在地图第一行之前加上
level-file-second-grid = 出现了第二个 `start`：一个文件只能有一张地图
level-file-stray-row = 这一行在 `start` 和 `end` 之外
level-file-second-name = 出现了第二个名字：一张地图只能有一个
level-file-tab = 制表符的宽度不确定：请改用空格
level-file-ragged = 这一行宽 { $row }，边框宽 { $border }：请对齐墙壁，或用点号画出边框的缺口
level-file-title-or-portals = 这一行可能是标题，也可能是传送门：请在第一行之前写 `start`，最后一行之后写 `end`
level-file-misaligned = 这一行的缩进与边框其余部分不同
level-file-double-spaced = 每隔一行就是空行，可能是空地，也可能是行距：请用点号填满，或删掉空行

level-garden = 花园
level-brackets = 括号
level-temple = 神殿
level-crossroads = 十字路口
level-twins = 双子
level-pinwheel = 风车
level-rooms = 六个房间
level-diamond = 菱形
level-slalom = 回转赛道
level-islands = 群岛
level-keep = 要塞
level-city = 城市
level-spiral = 螺旋
level-labyrinth = 迷宫

modifier-obstacles = 障碍
modifier-obstacles-help = 随机的墙，绝不会把你困住
modifier-portals = 传送门
modifier-portals-help = 从一个门进去，从配对的门出来
portals-level-is-full = 地图 { $level } 放不下：每个门都需要一块能走到的 3x3 空地
portals-board-is-small = { $size } 放不下：场地至少要宽 { $wide }，或为 { $narrow }x{ $rows }

mode-campaign = 闯关
mode-campaign-help = 吃够每一关规定的食物，进入下一关
entry-campaign = 闯关
option-stage = 关卡
option-stage-help = 要玩的关卡；默认是你已到达的那一关
label-stage = 关卡
label-food = 食物
bad-stage = 关卡须在 1 到 { $last } 之间，不能是 { $text }
campaign-takes-no-level = 闯关有自己的地图，请选择关卡而不是地图
stage-goal = { $title }：吃 { $quota } 份食物
stage-cleared = 第 { $stage } 关完成
stage-cleared-next = 第 { $stage } 关完成。下一关：{ $title }
campaign-complete = 这是最后一关：全部通关！
