<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="ru">
  <siteinfo>
    <sitename>Википедия</sitename>
    <dbname>ruwiki</dbname>
    <base>https://ru.wikipedia.org/wiki/Заглавная_страница</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Медиа</namespace>
      <namespace key="-1" case="first-letter">Служебная</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Обсуждение</namespace>
      <namespace key="2" case="first-letter">Участник</namespace>
      <namespace key="3" case="first-letter">Обсуждение участника</namespace>
      <namespace key="4" case="first-letter">Википедия</namespace>
      <namespace key="5" case="first-letter">Обсуждение Википедии</namespace>
      <namespace key="6" case="first-letter">Файл</namespace>
      <namespace key="7" case="first-letter">Обсуждение файла</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Обсуждение MediaWiki</namespace>
      <namespace key="10" case="first-letter">Шаблон</namespace>
      <namespace key="11" case="first-letter">Обсуждение шаблона</namespace>
      <namespace key="12" case="first-letter">Справка</namespace>
      <namespace key="13" case="first-letter">Обсуждение справки</namespace>
      <namespace key="14" case="first-letter">Категория</namespace>
      <namespace key="15" case="first-letter">Обсуждение категории</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Пушкин, Александр Сергеевич</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>10001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Писатель
| Дата рождения = 6 июня 1799
| Место рождения = [[Москва]]
| Род деятельности = поэт
}}
'''Александр Сергеевич Пушкин''' (1799—1837) — русский поэт, автор романа в стихах «[[Евгений Онегин]]».

[[Категория:Русские писатели]]
[[Категория:Родившиеся в Москве]]

[[en:Alexander Pushkin]]</text>
    </revision>
  </page>
  <page>
    <title>МГУ</title>
    <ns>0</ns>
    <id>2</id>
    <redirect title="Московский государственный университет" />
    <revision>
      <id>10002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Московский государственный университет]]</text>
    </revision>
  </page>
  <page>
    <title>Шекспир, Уильям</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>10003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Писатель
| Дата рождения = апрель 1564
| Место рождения = Стратфорд-апон-Эйвон
| Род деятельности = драматург
}}
'''Уильям Шекспир''' (1564—1616) — английский поэт и драматург, работавший в [[Лондон]]е.

[[Категория:Персоналии по алфавиту]]
[[Категория:Писатели Англии]]

[[en:William Shakespeare]]
[[sw:William Shakespeare]]</text>
    </revision>
  </page>
  <page>
    <title>Аэрофлот</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>10004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1923
| расположение = [[Москва]]
| отрасль = авиаперевозки
}}
«'''Аэрофлот'''» — российская авиакомпания, основанная в 1923 году.

[[Категория:Компании России]]

[[en:Aeroflot]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Персоналии по алфавиту</title>
    <ns>14</ns>
    <id>5</id>
    <revision>
      <id>10005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Люди]]</text>
    </revision>
  </page>
  <page>
    <title>США</title>
    <ns>0</ns>
    <id>6</id>
    <redirect title="Соединённые Штаты Америки" />
    <revision>
      <id>10006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Соединённые Штаты Америки]]</text>
    </revision>
  </page>
  <page>
    <title>Toyota</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>10007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1937
| расположение = [[Япония]]
| отрасль = автомобилестроение
}}
'''Toyota''' — японская автомобильная компания.

[[Категория:Компании по алфавиту]]

[[en:Toyota]]
[[sw:Toyota]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Русские писатели</title>
    <ns>14</ns>
    <id>8</id>
    <revision>
      <id>10008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Писатели]]</text>
    </revision>
  </page>
  <page>
    <title>Хельсинки</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>10009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = столица
| страна = Финляндия
| часовой пояс = UTC+2
}}
'''Хельсинки''' — столица Финляндии и порт на Балтийском море.

[[Категория:Столицы европейских государств]]

[[en:Helsinki]]</text>
    </revision>
  </page>
  <page>
    <title>Меркурий (значения)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Меркурий''':
* [[Меркурий]] — ближайшая к Солнцу планета.
* [[Меркурий (мифология)|Меркурий]] — римский бог торговли.

{{Неоднозначность}}

[[de:Merkur]]
[[en:Mercury]]
[[fr:Mercure]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Реки России</title>
    <ns>14</ns>
    <id>11</id>
    <revision>
      <id>10011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:География]]</text>
    </revision>
  </page>
  <page>
    <title>Армстронг, Нил</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>10012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Космонавт
| Дата рождения = 5 августа 1930
| Страна = [[США]]
| Экспедиции = Аполлон-11
}}
'''Нил Армстронг''' (1930—2012) — астронавт [[НАСА]], первым ступивший на [[Луна|Луну]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Астронавты США]]

[[en:Neil Armstrong]]</text>
    </revision>
  </page>
  <page>
    <title>Толстой, Лев Николаевич</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>10013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Писатель
| Дата рождения = 9 сентября 1828
| Место рождения = Ясная Поляна
| Род деятельности = прозаик
}}
'''Лев Николаевич Толстой''' (1828—1910) — русский писатель, автор романа «[[Война и мир]]».

[[Категория:Персоналии по алфавиту]]
[[Категория:Русские писатели]]

[[en:Leo Tolstoy]]</text>
    </revision>
  </page>
  <page>
    <title>Маккартни, Пол</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>10014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Персона
| Дата рождения = 18 июня 1942
| Место рождения = Ливерпуль
| Род деятельности = музыкант
}}
'''Пол Маккартни''' (род. 1942) — британский музыкант, участник группы [[The Beatles]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Музыканты Великобритании]]

[[en:Paul McCartney]]</text>
    </revision>
  </page>
  <page>
    <title>Красная армия</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>10015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Красная армия''' — армия Советской России и [[СССР]] с 1918 по 1946 год.

[[Категория:Вооружённые силы СССР]]

[[en:Red Army]]</text>
    </revision>
  </page>
  <page>
    <title>Лев Толстой</title>
    <ns>0</ns>
    <id>16</id>
    <redirect title="Толстой, Лев Николаевич" />
    <revision>
      <id>10016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Толстой, Лев Николаевич]]</text>
    </revision>
  </page>
  <page>
    <title>Газпром</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>10017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1989
| расположение = [[Санкт-Петербург]]
| отрасль = добыча газа
}}
«'''Газпром'''» — российская энергетическая компания, спонсор клуба «[[Зенит (футбольный клуб)|Зенит]]».

[[Категория:Компании России]]
[[Категория:Компании по алфавиту]]

[[en:Gazprom]]</text>
    </revision>
  </page>
  <page>
    <title>Марс</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>10018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Марс''' — четвёртая от Солнца [[планета]].

[[Категория:Солнечная система]]

[[en:Mars]]</text>
    </revision>
  </page>
  <page>
    <title>Бэббидж, Чарлз</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>10019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Учёный
| Дата рождения = 26 декабря 1791
| Место рождения = [[Лондон]]
| Научная сфера = математика
}}
'''Чарлз Бэббидж''' (1791—1871) — английский математик, изобретатель аналитической машины.

[[Категория:Персоналии по алфавиту]]
[[Категория:Математики Великобритании]]

[[en:Charles Babbage]]</text>
    </revision>
  </page>
  <page>
    <title>Организация Объединённых Наций</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>10020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка организации
| дата основания = 1945
| центр = [[Нью-Йорк]]
| тип = международная организация
}}
'''Организация Объединённых Наций''' — международная организация, созданная в 1945 году для поддержания мира.

[[Категория:Международные организации]]

[[de:Vereinte Nationen]]
[[en:United Nations]]
[[fr:Organisation des Nations unies]]
[[sw:Umoja wa Mataifa]]</text>
    </revision>
  </page>
  <page>
    <title>Яндекс</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>10021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1997
| расположение = [[Москва]]
| отрасль = интернет
}}
«'''Яндекс'''» — российская компания, владеющая поисковой системой.

[[Категория:Компании России]]
[[Категория:Компании по алфавиту]]

[[en:Yandex]]</text>
    </revision>
  </page>
  <page>
    <title>НАСА</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>10022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка организации
| дата основания = 1958
| центр = Вашингтон
| тип = агентство
}}
'''НАСА''' — космическое агентство [[США]], отправившее людей на [[Луна|Луну]].

[[Категория:Космические агентства]]

[[en:NASA]]</text>
    </revision>
  </page>
  <page>
    <title>Менделеев, Дмитрий Иванович</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>10023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Учёный
| Дата рождения = 8 февраля 1834
| Место рождения = Тобольск
| Научная сфера = [[химия]]
}}
'''Дмитрий Иванович Менделеев''' (1834—1907) — русский учёный, открывший периодический закон.

[[Категория:Персоналии по алфавиту]]
[[Категория:Химики России]]

[[en:Dmitri Mendeleev]]</text>
    </revision>
  </page>
  <page>
    <title>Толстой</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>10024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Толстой''' — русская фамилия.
* [[Толстой, Алексей Николаевич]] — писатель.
* [[Толстой, Лев Николаевич]] — писатель.

{{Неоднозначность}}

[[Категория:Русские фамилии]]</text>
    </revision>
  </page>
  <page>
    <title>Санкт-Петербург</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>10025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = город
| страна = [[Россия]]
| часовой пояс = UTC+3
}}
'''Санкт-Петербург''' — город на [[Нева|Неве]], основанный [[Пётр I|Петром I]] в 1703 году.

[[Категория:Города России]]

[[en:Saint Petersburg]]</text>
    </revision>
  </page>
  <page>
    <title>Москва</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>10026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = столица
| страна = [[Россия]]
| часовой пояс = UTC+3
}}
'''Москва''' — столица и крупнейший город [[Россия|России]]. Впервые упомянута в 1147 году.

[[Категория:Столицы европейских государств]]
[[Категория:Города России]]

[[en:Moscow]]</text>
    </revision>
  </page>
  <page>
    <title>Евгений Онегин</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>10027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Литературное произведение
| Автор = [[Пушкин, Александр Сергеевич|Александр Пушкин]]
| Жанр = роман в стихах
| Язык оригинала = русский
}}
«'''Евгений Онегин'''» — роман в стихах, вышедший отдельной книгой в 1833 году.

[[Категория:Романы на русском языке]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Космонавты СССР</title>
    <ns>14</ns>
    <id>28</id>
    <revision>
      <id>10028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Люди]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Организации</title>
    <ns>14</ns>
    <id>29</id>
    <revision>
      <id>10029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Союз Советских Социалистических Республик</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>10030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Государство
| Столица = [[Москва]]
| Валюта = рубль
| Телефонный код = +7
}}
'''СССР''' — государство, существовавшее с 1922 по 1991 год.

[[Категория:Исторические государства]]

[[en:Soviet Union]]</text>
    </revision>
  </page>
  <page>
    <title>Война и мир</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>10031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Литературное произведение
| Автор = [[Лев Толстой]]
| Жанр = роман
| Язык оригинала = русский
}}
«'''Война и мир'''» — роман [[Толстой, Лев Николаевич|Льва Толстого]] об эпохе войн с Наполеоном.

[[Категория:Романы на русском языке]]

[[en:War and Peace]]</text>
    </revision>
  </page>
  <page>
    <title>Эрмитаж</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>10032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Эрмитаж''' — художественный музей в [[Санкт-Петербург]]е, основанный в 1764 году.

[[Категория:Музеи России]]

[[en:Hermitage Museum]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:География</title>
    <ns>14</ns>
    <id>33</id>
    <revision>
      <id>10033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Достоевский, Фёдор Михайлович</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>10034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Писатель
| Дата рождения = 11 ноября 1821
| Место рождения = [[Москва]]
| Род деятельности = прозаик
}}
'''Фёдор Михайлович Достоевский''' (1821—1881) — русский писатель. Родился в [[Москва|Москве]], умер в [[Санкт-Петербург]]е.

[[Категория:Русские писатели]]
[[Категория:Родившиеся в Москве]]

[[en:Fyodor Dostoevsky]]</text>
    </revision>
  </page>
  <page>
    <title>Московский государственный университет</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>10035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка университета
| основан = 1755
| расположение = [[Москва]]
| тип = государственный
}}
'''Московский государственный университет''' — университет в [[Москва|Москве]], основанный в 1755 году.

[[Категория:Университеты]]

[[en:Moscow State University]]</text>
    </revision>
  </page>
  <page>
    <title>Зенит (футбольный клуб)</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>10036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка ФК
| Основан = 1925
| Город = [[Санкт-Петербург]]
| Стадион = Газпром Арена
}}
«'''Зенит'''» — футбольный клуб из [[Санкт-Петербург]]а, обладатель Кубка УЕФА 2008 года.

[[Категория:Футбольные клубы России]]

[[en:FC Zenit Saint Petersburg]]</text>
    </revision>
  </page>
  <page>
    <title>Восток-1</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>10037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">«'''Восток-1'''» — космический корабль, на котором [[Гагарин, Юрий Алексеевич|Юрий Гагарин]] облетел Землю.

[[Категория:Пилотируемые космические полёты]]

[[en:Vostok 1]]</text>
    </revision>
  </page>
  <page>
    <title>Спартак (футбольный клуб, Москва)</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>10038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка ФК
| Основан = 1922
| Город = [[Москва]]
| Прозвище = красно-белые
}}
«'''Спартак'''» — московский футбольный клуб, соперник «[[Зенит (футбольный клуб)|Зенита]]».

[[Категория:Футбольные клубы России]]</text>
    </revision>
  </page>
  <page>
    <title>Нью-Йорк</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>10039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = город
| страна = [[США]]
| часовой пояс = UTC−5
}}
'''Нью-Йорк''' — город в [[США]], где расположена штаб-квартира [[ООН]].

[[Категория:Города США]]

[[en:New York City]]</text>
    </revision>
  </page>
  <page>
    <title>Лондон</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>10040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = столица
| страна = [[Великобритания]]
| часовой пояс = UTC+0
}}
'''Лондон''' — столица [[Великобритания|Великобритании]], город на Темзе.

[[Категория:Столицы европейских государств]]

[[en:London]]
[[sw:London]]</text>
    </revision>
  </page>
  <page>
    <title>The Beatles</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>10041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Музыкальный коллектив
| Жанр = рок
| Годы = 1960—1970
| Город = Ливерпуль
}}
'''The Beatles''' — британская рок-группа, в которой играл [[Маккартни, Пол|Пол Маккартни]].

[[Категория:Рок-группы Великобритании]]

[[en:The Beatles]]
[[sw:The Beatles]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Академии наук</title>
    <ns>14</ns>
    <id>42</id>
    <revision>
      <id>10042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Организации]]</text>
    </revision>
  </page>
  <page>
    <title>IBM</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>10043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1911
| расположение = Армонк
| отрасль = информационные технологии
}}
'''IBM''' — американская компания, известная своими мейнфреймами.

[[Категория:Компании США]]

[[en:IBM]]</text>
    </revision>
  </page>
  <page>
    <title>ООН</title>
    <ns>0</ns>
    <id>44</id>
    <redirect title="Организация Объединённых Наций" />
    <revision>
      <id>10044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Организация Объединённых Наций]]</text>
    </revision>
  </page>
  <page>
    <title>Торвальдс, Линус</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>10045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Линус Торвальдс''' (род. 1969, [[Хельсинки]]) — программист, создатель ядра Linux.

[[Категория:Программисты]]

[[en:Linus Torvalds]]</text>
    </revision>
  </page>
  <page>
    <title>Великобритания</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>10046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Государство
| Столица = [[Лондон]]
| Валюта = фунт стерлингов
| Телефонный код = +44
}}
'''Великобритания''' — островное государство на северо-западе Европы.

[[Категория:Государства Европы]]

[[en:United Kingdom]]
[[sw:Ufalme wa Muungano]]</text>
    </revision>
  </page>
  <page>
    <title>Париж</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>10047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = столица
| страна = Франция
| часовой пояс = UTC+1
}}
'''Париж''' — столица Франции. Город расположен на Сене.

[[Категория:Столицы европейских государств]]

[[de:Paris]]
[[en:Paris]]
[[fr:Paris]]
[[sw:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Ада Лавлейс</title>
    <ns>0</ns>
    <id>48</id>
    <redirect title="Лавлейс, Ада" />
    <revision>
      <id>10048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Лавлейс, Ада]]</text>
    </revision>
  </page>
  <page>
    <title>Сбербанк</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>10049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1841
| расположение = [[Москва]]
| отрасль = банковское дело
}}
'''Сбербанк''' — крупнейший банк [[Россия|России]].

[[Категория:Компании России]]
[[Категория:Компании по алфавиту]]</text>
    </revision>
  </page>
  <page>
    <title>Microsoft</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>10050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1975
| расположение = Редмонд
| отрасль = программное обеспечение
}}
'''Microsoft''' — американская компания, основанная [[Гейтс, Билл|Биллом Гейтсом]] и Полом Алленом.

[[Категория:Компании США]]
[[Категория:Компании по алфавиту]]

[[en:Microsoft]]
[[sw:Microsoft]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Университеты</title>
    <ns>14</ns>
    <id>51</id>
    <revision>
      <id>10051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Организации]]</text>
    </revision>
  </page>
  <page>
    <title>Оруэлл, Джордж</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>10052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Писатель
| Дата рождения = 25 июня 1903
| Место рождения = Мотихари
| Род деятельности = прозаик
}}
'''Джордж Оруэлл''' (1903—1950) — британский писатель и журналист, сотрудник [[Би-би-си]] в годы войны.

[[Категория:Персоналии по алфавиту]]
[[Категория:Писатели Англии]]

[[en:George Orwell]]</text>
    </revision>
  </page>
  <page>
    <title>Би-би-си</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>10053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1922
| расположение = [[Лондон]]
| отрасль = телерадиовещание
}}
'''Би-би-си''' — британская общественная вещательная корпорация.

[[Категория:Компании по алфавиту]]

[[en:BBC]]
[[sw:BBC]]</text>
    </revision>
  </page>
  <page>
    <title>Япония</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>10054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Государство
| Столица = Токио
| Валюта = иена
| Телефонный код = +81
}}
'''Япония''' — островное государство в Восточной Азии.

[[Категория:Государства Азии]]

[[en:Japan]]
[[sw:Japani]]</text>
    </revision>
  </page>
  <page>
    <title>Борщ</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>10055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Борщ''' — суп, который варят со свёклой.

[[Категория:Супы]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Государства Европы</title>
    <ns>14</ns>
    <id>56</id>
    <revision>
      <id>10056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:География]]</text>
    </revision>
  </page>
  <page>
    <title>Apple</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>10057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1976
| расположение = Купертино
| отрасль = электроника
}}
'''Apple''' — американская компания, производитель компьютеров и телефонов.

[[Категория:Компании США]]
[[Категория:Компании по алфавиту]]

[[en:Apple Inc.]]</text>
    </revision>
  </page>
  <page>
    <title>Байкал</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>10058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Байкал''' — озеро в Сибири, самое глубокое в мире.

[[Категория:Озёра России]]

[[en:Lake Baikal]]</text>
    </revision>
  </page>
  <page>
    <title>Гагарин, Юрий Алексеевич</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>10059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Космонавт
| Дата рождения = 9 марта 1934
| Страна = [[СССР]]
| Экспедиции = [[Восток-1]]
}}
'''Юрий Алексеевич Гагарин''' (1934—1968) — советский лётчик, первый человек в космосе.

[[Категория:Персоналии по алфавиту]]
[[Категория:Космонавты СССР]]

[[en:Yuri Gagarin]]
[[sw:Yuri Gagarin]]</text>
    </revision>
  </page>
  <page>
    <title>Nokia</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>10060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка компании
| основана = 1865
| расположение = Эспоо
| отрасль = телекоммуникации
}}
'''Nokia''' — финская компания, выпускающая оборудование для сетей связи.

[[Категория:Компании по алфавиту]]

[[en:Nokia]]</text>
    </revision>
  </page>
  <page>
    <title>Ахматова, Анна Андреевна</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>10061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Анна Андреевна Ахматова''' (1889—1966) — русская поэтесса. Много лет жила в [[Ленинград]]е.

[[Категория:Русские писатели]]</text>
    </revision>
  </page>
  <page>
    <title>Ленинград</title>
    <ns>0</ns>
    <id>62</id>
    <redirect title="Санкт-Петербург" />
    <revision>
      <id>10062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Санкт-Петербург]]</text>
    </revision>
  </page>
  <page>
    <title>Нева</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>10063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Река
| Исток = Ладожское озеро
| Устье = Финский залив
| Страна = [[Россия]]
}}
'''Нева''' — река, протекающая через [[Санкт-Петербург]].

[[Категория:Реки России]]</text>
    </revision>
  </page>
  <page>
    <title>Чайковский, Пётр Ильич</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>10064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Пётр Ильич Чайковский''' (1840—1893) — русский композитор, автор [[балет]]а «Лебединое озеро».

[[Категория:Персоналии по алфавиту]]
[[Категория:Композиторы России]]

[[en:Pyotr Ilyich Tchaikovsky]]</text>
    </revision>
  </page>
  <page>
    <title>Россия</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>10065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Государство
| Столица = [[Москва]]
| Валюта = рубль
| Телефонный код = +7
}}
'''Россия''' — государство в Европе и Азии, крупнейшее в мире по площади.

[[Категория:Государства Европы]]
[[Категория:Государства Азии]]

[[en:Russia]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Писатели Англии</title>
    <ns>14</ns>
    <id>66</id>
    <revision>
      <id>10066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Писатели]]</text>
    </revision>
  </page>
  <page>
    <title>Ньютон, Исаак</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>10067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Учёный
| Дата рождения = 4 января 1643
| Место рождения = Вулсторп
| Научная сфера = физика
}}
'''Исаак Ньютон''' (1643—1727) — английский физик и математик. Работал в [[Кембриджский университет|Кембридже]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Математики Великобритании]]

[[en:Isaac Newton]]
[[sw:Isaac Newton]]</text>
    </revision>
  </page>
  <page>
    <title>Битлз</title>
    <ns>0</ns>
    <id>68</id>
    <redirect title="The Beatles" />
    <revision>
      <id>10068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[The Beatles]]</text>
    </revision>
  </page>
  <page>
    <title>Гейтс, Билл</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>10069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Персона
| Дата рождения = 28 октября 1955
| Место рождения = Сиэтл
| Род деятельности = предприниматель
}}
'''Билл Гейтс''' (род. 1955) — американский предприниматель, один из основателей [[Microsoft]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Предприниматели США]]

[[en:Bill Gates]]
[[sw:Bill Gates]]</text>
    </revision>
  </page>
  <page>
    <title>Чехов, Антон Павлович</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>10070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Писатель
| Дата рождения = 29 января 1860
| Место рождения = Таганрог
| Род деятельности = прозаик, драматург
}}
'''Антон Павлович Чехов''' (1860—1904) — русский писатель и врач. Окончил [[МГУ|Московский университет]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Русские писатели]]</text>
    </revision>
  </page>
  <page>
    <title>Луна</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>10071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Луна''' — единственный естественный спутник Земли.

[[Категория:Солнечная система]]

[[en:Moon]]</text>
    </revision>
  </page>
  <page>
    <title>Российская академия наук</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>10072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка организации
| дата основания = 1724
| центр = [[Москва]]
| тип = академия наук
}}
'''Российская академия наук''' — научная организация, основанная по указу [[Пётр I|Петра I]].

[[Категория:Академии наук]]

[[en:Russian Academy of Sciences]]</text>
    </revision>
  </page>
  <page>
    <title>Джобс, Стив</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>10073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Персона
| Дата рождения = 24 февраля 1955
| Место рождения = Сан-Франциско
| Род деятельности = предприниматель
}}
'''Стив Джобс''' (1955—2011) — американский предприниматель, сооснователь [[Apple]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Предприниматели США]]

[[en:Steve Jobs]]</text>
    </revision>
  </page>
  <page>
    <title>Кения</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>10074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Государство
| Столица = Найроби
| Валюта = шиллинг
| Телефонный код = +254
}}
'''Кения''' — государство в Восточной Африке, экспортёр [[чай|чая]].

[[Категория:Государства Африки]]

[[en:Kenya]]
[[sw:Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Терешкова, Валентина Владимировна</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>10075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Космонавт
| Дата рождения = 6 марта 1937
| Страна = [[СССР]]
| Экспедиции = Восток-6
}}
'''Валентина Владимировна Терешкова''' (род. 1937) — первая женщина, побывавшая в космосе.

[[Категория:Персоналии по алфавиту]]
[[Категория:Космонавты СССР]]

[[en:Valentina Tereshkova]]</text>
    </revision>
  </page>
  <page>
    <title>Преступление и наказание</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>10076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Литературное произведение
| Автор = [[Достоевский, Фёдор Михайлович|Фёдор Достоевский]]
| Жанр = роман
| Язык оригинала = русский
}}
«'''Преступление и наказание'''» — роман Достоевского, опубликованный в 1866 году.

[[Категория:Романы на русском языке]]

[[en:Crime and Punishment]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Города России</title>
    <ns>14</ns>
    <id>77</id>
    <revision>
      <id>10077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Города]]</text>
    </revision>
  </page>
  <page>
    <title>Чай</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>10078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Чай''' — напиток из листьев чайного куста.

[[Категория:Напитки]]

[[en:Tea]]
[[sw:Chai]]</text>
    </revision>
  </page>
  <page>
    <title>Варшава</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>10079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = столица
| страна = Польша
| часовой пояс = UTC+1
}}
'''Варшава''' — столица Польши, город на Висле.

[[Категория:Столицы европейских государств]]

[[en:Warsaw]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Компании США</title>
    <ns>14</ns>
    <id>80</id>
    <revision>
      <id>10080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Компании]]</text>
    </revision>
  </page>
  <page>
    <title>СССР</title>
    <ns>0</ns>
    <id>81</id>
    <redirect title="Союз Советских Социалистических Республик" />
    <revision>
      <id>10081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#перенаправление [[Союз Советских Социалистических Республик]]</text>
    </revision>
  </page>
  <page>
    <title>Кембриджский университет</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>10082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Карточка университета
| основан = 1209
| расположение = Кембридж
| тип = государственный
}}
'''Кембриджский университет''' — один из старейших университетов [[Великобритания|Великобритании]].

[[Категория:Университеты]]

[[en:University of Cambridge]]
[[sw:Chuo Kikuu cha Cambridge]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Люди</title>
    <ns>14</ns>
    <id>83</id>
    <revision>
      <id>10083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Пётр I</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>10084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Пётр I''' (1672—1725) — царь и первый российский император, основатель [[Санкт-Петербург]]а.

[[Категория:Императоры России]]
[[Категория:Родившиеся в Москве]]

[[en:Peter the Great]]</text>
    </revision>
  </page>
  <page>
    <title>Балет</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>10085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Балет''' — вид сценического искусства, основанный на танце.

[[Категория:Виды искусства]]

[[en:Ballet]]</text>
    </revision>
  </page>
  <page>
    <title>Лондонское королевское общество</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>10086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Лондонское королевское общество''' — научное общество, основанное в 1660 году. Его возглавлял [[Ньютон, Исаак|Ньютон]].

[[Категория:Академии наук]]

[[en:Royal Society]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Столицы европейских государств</title>
    <ns>14</ns>
    <id>87</id>
    <revision>
      <id>10087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Города]]</text>
    </revision>
  </page>
  <page>
    <title>Химия</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>10088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Химия''' — наука о веществах и их превращениях.

[[Категория:Естественные науки]]

[[en:Chemistry]]
[[sw:Kemia]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Компании</title>
    <ns>14</ns>
    <id>89</id>
    <revision>
      <id>10089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Организации]]</text>
    </revision>
  </page>
  <page>
    <title>Транссибирская магистраль</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>10090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Транссибирская магистраль''' — железная дорога, соединяющая [[Москва|Москву]] с Владивостоком.

[[Категория:Железнодорожные линии России]]

[[en:Trans-Siberian Railway]]</text>
    </revision>
  </page>
  <page>
    <title>Лавлейс, Ада</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>10091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Учёный
| Дата рождения = 10 декабря 1815
| Место рождения = [[Лондон]]
| Научная сфера = математика
}}
'''Ада Лавлейс''' (1815—1852) — английский математик. Описала вычислительную машину [[Бэббидж, Чарлз|Чарлза Бэббиджа]].

[[Категория:Персоналии по алфавиту]]
[[Категория:Математики Великобритании]]

[[de:Ada Lovelace]]
[[en:Ada Lovelace]]
[[fr:Ada Lovelace]]
[[sw:Ada Lovelace]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Компании по алфавиту</title>
    <ns>14</ns>
    <id>92</id>
    <revision>
      <id>10092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Компании]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Компании России</title>
    <ns>14</ns>
    <id>93</id>
    <revision>
      <id>10093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Компании]]</text>
    </revision>
  </page>
  <page>
    <title>Планета</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>10094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Планета''' — крупное округлое тело, обращающееся вокруг звезды, например [[Марс]].

[[Категория:Астрономия]]

[[en:Planet]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Города</title>
    <ns>14</ns>
    <id>95</id>
    <revision>
      <id>10095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:География]]</text>
    </revision>
  </page>
  <page>
    <title>Казань</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>10096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{НП
| статус = город
| страна = [[Россия]]
| часовой пояс = UTC+3
}}
'''Казань''' — город на [[Волга|Волге]], столица Татарстана.

[[Категория:Города России]]</text>
    </revision>
  </page>
  <page>
    <title>Роскосмос</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>10097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">«'''Роскосмос'''» — государственная корпорация, управляющая космической отраслью [[Россия|России]].

[[Категория:Космические агентства]]

[[en:Roscosmos]]</text>
    </revision>
  </page>
  <page>
    <title>Категория:Писатели</title>
    <ns>14</ns>
    <id>98</id>
    <revision>
      <id>10098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Категория:Люди]]</text>
    </revision>
  </page>
  <page>
    <title>Соединённые Штаты Америки</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>10099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Государство
| Столица = Вашингтон
| Валюта = доллар
| Телефонный код = +1
}}
'''Соединённые Штаты Америки''' — государство в Северной Америке. Крупнейший город — [[Нью-Йорк]].

[[Категория:Государства Северной Америки]]

[[en:United States]]
[[sw:Marekani]]</text>
    </revision>
  </page>
  <page>
    <title>Волга</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>10100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Река
| Исток = Валдайская возвышенность
| Устье = Каспийское море
| Страна = [[Россия]]
}}
'''Волга''' — самая длинная река Европы. На ней расположена [[Казань]].

[[Категория:Реки России]]

[[en:Volga]]</text>
    </revision>
  </page>
</mediawiki>
