bad_file: "{file} 有误：{problem}"
bad_setting: "设置 {name} 有误：{problem}"
database_down: 数据库暂时连不上，这一步没有保存。请稍后重试，或请管理员运行 marketing-assistant doctor 检查。
database_newer: 这份数据是更新版本的营销助手写入的，请先升级程序再打开。
