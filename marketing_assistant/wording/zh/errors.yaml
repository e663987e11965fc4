bad_file: "{file} 有误：{problem}"
bad_setting: "设置 {name} 有误：{problem}"
database_down: 数据库暂时连不上，这一步没有保存。请稍后重试，或请管理员运行 marketing-assistant doctor 检查。
database_newer: 这份数据是更新版本的营销助手写入的，请先升级程序再打开。
vocabulary_unreachable: 没能取到 tiktoken 词表。可以在别的电脑上下载 {url}，再运行 marketing-assistant vocabulary 文件名。
vocabulary_damaged: 这不是完整的 cl100k_base 词表，请重新下载 {url}。
empty_message: 消息是空的，请先输入内容。
long_message: 这条消息有{length}个字，超过了{limit}字的上限。请分成几条发送。
no_conversation: 找不到这个会话，它可能已被删除，或者属于别的同事。
admin_only: 只有管理员可以进行这项操作。
turn_failed: 这条消息处理时出错了，之前的内容都还在。请换个说法再发一次。
bad_line: '每行应是一个 JSON 对象，例如 {{"session": "a", "text": "你好"}}。'
