folder-locked = 另一个 ecsnake 正锁着这个文件夹
set-aside = { $damage }。损坏的文件已另存为 { $path }
too-many-saves = 你已有 { $most } 个存档，达到了此服务器的上限。请先在存档列表中删除一个
too-many-replays = 此服务器最多保留你的 { $most } 个最佳回放
read-only = 文件是只读的
file-too-large = 文件超过了 { $limit } MiB 的上限
file-newer = 它由更新的 ecsnake 写入（格式第 { $version } 版），因此保持原样
fault-on-line = { $path } 第 { $line } 行：{ $fault }
invalid-file = 不是有效的 { $format } 文件：{ $cause }
too-many-values = 其中的值超过了 { $most } 个
spec-too-large = 对局的描述超过了 { $limit } MiB
cut-short = 文件不完整
other-format = 它的格式是 { $format }
no-format = 没有写明格式和版本
bad-checksum = 文件被改动或已损坏，校验和不符
could-not-read = 无法读取 { $error }
not-utf8 = 文本不是 { $encoding } 编码，请将文件另存为 UTF-8
name-length = 名字须为 1 到 { $most } 个字符
needs-quotes = 值要用英文引号括起来，例如：{ $key } = { $value }
not-toml = 不是有效的 TOML（{ $cause }）；每行应形如：theme = "neon"
one-value = 这里只能写一个值，并加上引号
not-allowed = 不能用 { $text }：{ $cause }
use-one-of = 不能用 { $text }；可选：{ $known }
use-true-or-false = 不能用 { $text }；请用 true 或 false
keys-shape = 这里要写一个键或一组键，例如 ["w", "up"]
set-twice = { $key } 设置了两次
not-an-action = { $key } 不是操作；请把这一行移到 [keys] 之前
unknown-setting = 未知的设置项 { $key }；可用的有：{ $known }
use-version = 请用 { $version }
key-clash = 按键“{ $key }”同时分给了 { $action } 和 { $other }；一个键只能有一种操作
is-a-table = 这是一个表：先写 [{ $field }]，再每行写一种操作
bad-language = 语言须是 auto，或 en、zh-CN 这样的标签
could-not-save = 无法保存{ $what ->
        [score] 得分
        [replay] 回放
        [round] 本局
        [progress] 进度
        [name] 名字
        [settings] 设置，改动只在本次运行中有效
        [saves] 存档列表
       *[other] 文件
    }：{ $error }

level-name-taken = 已有同名的地图，请重命名这个文件
level-skipped = 跳过了一张地图：{ $problem }
level-hidden = { $name } 是内置地图。要用你的同名地图，请写 { $mine }
seed-has-no-effect = 模式 { $mode } 自己决定种子，--seed 不起作用
