at_line: "{file} 第{line}行有误：{cause}"
slip:
  repeated_key: “{written}”这一项在前面已经写过了，同一项只能写一次
  tab: 这一行里有 Tab，缩进只能用空格
  odd_character: “{written}”以特殊符号开头，请给这段文字加上英文引号
  colon_in_text: “{written}”里多了一个英文冒号，或者缩进不对；文字里有冒号时请加上英文引号
  no_colon: “{written}”缺少英文冒号，冒号后面还要有一个空格
  open_quote: “{written}”的引号没有配对
  open_bracket: “{written}”的括号没有配对，或者各项之间少了英文逗号
  indent: “{written}”的缩进和同级的行不一致，或者上一行没有写完整
  other: “{written}”的写法不对
misfit:
  missing: 缺少 {key} 这一项
  unknown_key: 没有 {key} 这一项，请检查拼写和缩进
  not_a_choice: "{key} 只能是 {choices}"
  not_a_list: "{key} 应是一个列表（list），例如 [甲, 乙]"
  not_a_mapping: "{key} 下面应是若干行“名称: 内容”"
  not_a_number: "{key} 应是数字"
  not_a_flag: "{key} 应是 true 或 false"
  not_text: "{key} 应是一段文字，必要时加上英文引号"
  by_zero: 公式“{said}”里除数是零
  no_arithmetic: 公式“{said}”写得不对，只能用数字、名称、+ - * / 和 ceil、max、min
  unknown_name: "{where} 里用到的“{said}”没有定义，请检查拼写"
  other: "{key} 的内容不合要求（{said}）"
