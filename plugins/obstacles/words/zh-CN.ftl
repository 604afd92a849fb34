modifier-obstacles = 障碍
modifier-obstacles-help = 随机的墙，绝不会把你困住
modifier-portals = 传送门
modifier-portals-help = 从一个门进去，从配对的门出来
portals-level-is-full = 地图 { $level } 放不下：每个门都需要一块能走到的 3x3 空地
portals-board-is-small = { $size } 放不下：场地至少要宽 { $wide }，或为 { $narrow }x{ $rows }
portals-have-no-room = 没有地方放传送门
