written: 已备份到 {file}：{rows}条记录，{files}个文件。备份里有客户信息和密码哈希，请妥善保管。解开模型密钥要用的 secret.key 不在备份里，换机器时请单独复制，或者重新填写密钥。
restored: 已从 {file} 恢复{rows}条记录、{files}个文件。检索索引会自动重建。
nothing: 没有可备份的数据（数据目录是 {home}）。请检查 ASSISTANT_HOME 和 ASSISTANT_DATABASE_URL。
in_the_way: "{file} 已经存在，而且不是备份文件。请换一个文件名。"
occupied: 这里已经有数据了，没有做任何改动。如果确定要用备份覆盖，请先备份现有数据，再加上 --replace 运行。
damaged: "{file} 不是备份文件，或者已经损坏。没有做任何改动。"
newer: "{file} 是更新版本的营销助手备份的，请先升级程序再恢复。没有做任何改动。"
outside: "{file} 里的 {name} 不在数据目录允许的位置，不能恢复。没有做任何改动。"
rejected: 数据库不接受 {file} 里的内容（{cause}）。没有做任何改动。
disk: 读写文件失败，没有做任何改动：{problem}
set_aside: 原来的数据库已经损坏，已改名为 {file}。确认恢复无误后可以删除它。如果程序还开着，请重新启动。
before_upgrade: 升级数据之前要先自动备份，但备份没能写入，所以数据没有任何改动：{problem}
page:
  holds: 备份包含全部客户、会话、报价、知识库、账号和设置。里面有客户信息、底价和密码哈希，请妥善保管，最好存到另一台电脑上。
  download: 下载备份
  restore: 要恢复，请在本项目的文件夹里运行下面的命令，现有数据会被备份替换。换了电脑的话，模型密钥需要重新填写。
