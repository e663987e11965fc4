damaged: 数据库文件 {file} 已经损坏。请运行 marketing-assistant restore 备份文件 --replace 恢复，损坏的文件会改名留在原处。如果没有备份，把这个文件移走，就可以从头开始。
unwritable: 无法写入数据目录 {home}，这一步没有保存。请检查它是不是只读的、当前用户有没有权限，或者用 ASSISTANT_HOME 换一个目录。
full: "{home} 所在的磁盘满了，这一步没有保存，已有的数据都还在。请清理出一些空间后重试。"
server_full: 数据库服务器的磁盘满了，这一步没有保存。请管理员清理出一些空间后重试。
server_read_only: 数据库服务器现在是只读的，这一步没有保存。请管理员检查 ASSISTANT_DATABASE_URL 是不是指向了备库。
