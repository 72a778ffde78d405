// Lists as teachers type them and as schools’ systems export them.
import { describe, expect, test } from 'vitest';
import { read, shown } from './testing/reading';

const BOTH = 'Ana Rivera | Ben Okafor';
const GRADED = 'Ana Rivera:3 | Ben Okafor:4';

function reads(cases: [text: string, children: string][]) {
  test.each(cases)('%j', (text, children) => expect(shown(read(text))).toBe(children));
}

describe('typed lists', () =>
  reads([
    ['Ana\n\n  Ben  \n', 'Ana | Ben'],
    ['1. Ana\n2)Ben\n3\tCy\tLee\n- Di\n• Ed\n(6) Flo\n7 - Gus', 'Ana | Ben | Cy Lee | Di | Ed | Flo | Gus'],
    ['1.\tAna Rivera\n2.\tBen Okafor', BOTH],
    ['1.  Ana Rivera\n2.  Ben  Okafor', BOTH],
    ['Sam\nsam\n<b>=1+1</b>\n🐈', 'Sam | sam 2 | <b>=1+1</b> | 🐈'],
    ['a) Ana Rivera 555-123-4567\nb) Ben Okafor (555) 123 4567', BOTH],
    ['Ana Rivera: 3\nBen Okafor: 4', GRADED],
    ['Ana\nStudent\nProctor\nCy', 'Ana | Proctor | Cy'],
    ['```text\n김 민준\n山田 太郎\n```', '김 민준 | 山田 太郎'],
    ['Sam 2\nChild 499', 'Sam 2 | Child 499'],
    ['Rivera, Ana', 'Ana Rivera'],
    ['Rivera, Ana M.', 'Ana M. Rivera'],
    ['García López, Ana María', 'Ana María García López'],
    ['Rivera, Ana\nOkafor, Ben', BOTH],
    ['Rivera,Ana\nOkafor,Ben', BOTH],
    ['Name\nRivera, Ana\nOkafor, Ben', BOTH],
    ['1. Rivera, Ana\nBen Okafor\nCy Lee', `${BOTH} | Cy Lee`],
    ['King, Jr., Cy\nRoy, Di, III\nEd Fox, Jr.', 'Cy King Jr. | Di Roy III | Ed Fox Jr.'],
    ['Last Name First Name\nRivera Ana\nOkafor Ben', BOTH],
    ['RIVERA, ANA\nOKAFOR, Ben', BOTH],
    [
      "AJ MCDONALD\nJOSÉ DE LA O'NEIL-LI II\nИВАН ПЕТРОВ",
      "AJ McDonald | José de la O'Neil-Li II | Иван Петров",
    ],
    ['Ana Rivera <ana@example.org>\n"Okafor, Ben" <ben@example.org>', BOTH],
    ['Ana Rivera (ana@example.org)\nBen Okafor ben@example.org', BOTH],
    ['Ana Rivera 100234\nS100235 Ben Okafor 3/14/2018', BOTH],
    ['Ana Rivera (3rd)\nBen Okafor Grade 4', GRADED],
    ['Ana Rivera - 3\nBen Okafor - 4th grade', GRADED],
    ['Ana Rivera 3\nBen Okafor 4', GRADED],
    ['Name          Grade\nAna Rivera    3\nBen Okafor    4', GRADED],
    ['Grade 3\nAna Rivera\n\nGrade 4\nBen Okafor', GRADED],
    ['Ms. Lee’s class\nRoom 12\n\nAna Rivera\nBen Okafor\nTotal: 2\nPage 1 of 1', BOTH],
    ['Teachers\nPat Lee\nStudents\nAna Rivera\nBen Okafor', BOTH],
    ['Ana Rivera\nMr. Fox\nPat Lee (teacher)\nBen Okafor\nParents\nEva Rivera', BOTH],
    [
      'Ana Page\nSegundo Parent\nKinder List\nMay March',
      'Ana Page | Segundo Parent | Kinder List | May March',
    ],
    ['محمد علي\n小雨\nअनन्या\nعلی\u200Cرضا', 'محمد علي | 小雨 | अनन्या | علی\u200Cرضا'],
    ['\u200B\nAna\u200B\n\u3164\n\u2800\u2800', 'Ana'],
  ]));

describe('several children to a line', () =>
  reads([
    ['Ana, Ben, Cy', 'Ana | Ben | Cy'],
    ['Cy,Di,Ed,', 'Cy | Di | Ed'],
    ['Ana, Ben; 小雨', 'Ana | Ben | 小雨'],
    ['Ana, Cy', 'Ana | Cy'],
    ['Cy, Di and Ed', 'Cy | Di | Ed'],
    ['Cy Lee, Di Roy', 'Cy Lee | Di Roy'],
    ['小雨、小明、美玲', '小雨 | 小明 | 美玲'],
    ['Ana, Ben, Cy,\nDi, Ed', 'Ana | Ben | Cy | Di | Ed'],
    ['Cy, Di, Ed\nFlo, Gus, Hal', 'Cy | Di | Ed | Flo | Gus | Hal'],
    ['Rivera, Ana; Okafor, Ben', BOTH],
    ['Ana Rivera <a@example.org>, "Okafor, Ben" <b@example.org>', BOTH],
    ['Rivera, Ana, 3', 'Ana Rivera:3'],
    ['Rivera,Ana,K', 'Ana Rivera:0'],
  ]));

describe('columns with no titles', () =>
  reads([
    ['Ana Rivera\t3\t100234\nBen Okafor\t3\t100235\n', 'Ana Rivera:3 | Ben Okafor:3'],
    ['1\t100234\tRivera\tAna\tF\t03\n2\t100235\tOkafor\tBen\tM\t04', GRADED],
    ['Cy Lee\tEva Lee\nDi Roy\tSam Roy', 'Cy Lee | Di Roy'],
    ['García López\tAna María', 'Ana María García López'],
    ['Ana,Rivera,3\nBen,Okafor,4', GRADED],
    ['Ana, Rivera\nBen, Okafor', BOTH],
    ['Rivera, Ana, 3\nOkafor, Ben, 4', GRADED],
    ['"Rivera, Ana",Eva Rivera,3\n"Okafor, Ben",Ngozi Okafor,4', GRADED],
    ['Ana Rivera, Eva Rivera\nBen Okafor, Ngozi Okafor', BOTH],
    ['Ms. Lee\tarivera\tAna Rivera\nMs. Lee\tbokafor\tBen Okafor', BOTH],
    ['Pat Lee;Ana Rivera;87\nPat Lee;Ben Okafor;9', BOTH],
    ['Ana,Rivera,student\nPat,Lee,teacher\nBen,Okafor,student', BOTH],
    ['Our little owls\n\nAna Rivera\t3\nBen Okafor\t4\n\nDo not share this', GRADED],
  ]));

describe('exports', () =>
  reads([
    ['Last Name\tFirst Name\nRivera\tAna\nOkafor\tBen\n', BOTH],
    [
      'Last Name,First Name,Email Address\nRivera,Ana,ana.rivera@example.org\nOkafor,Ben,ben.okafor@example.org\n',
      BOTH,
    ],
    [
      'sourcedId,status,role,username,givenName,familyName\nu1,active,student,arivera,Ana,Rivera\n',
      'Ana Rivera',
    ],
    // Clever, with a row for each contact.
    [
      'School_id,Student_id,Contact_name,Contact_type,Last_name,First_name,Grade\n' +
        '1,71,Eva Rivera,guardian,Rivera,Ana,3\n1,71,Leo Rivera,guardian,Rivera,Ana,3\n1,72,,,Okafor,Ben,Kindergarten',
      'Ana Rivera:3 | Ben Okafor:0',
    ],
    // Google Classroom's marks.
    [
      'Last Name,First Name,Email Address,Quiz 1\nDate,,,4-Sep\nPoints,,,10\nClass average,,,7\n' +
        'Rivera,Ana,a@example.org,7\nOkafor,Ben,b@example.org,6',
      BOTH,
    ],
    // PowerSchool.
    [
      '[1]Student_Number\tLastFirst\tGrade_Level\tEnroll_Status\tMother\n' +
        '71\tRivera, Ana\t3\t0\tRivera, Eva\n73\tLee, Cy\t3\t2\t\n72\tOkafor, Ben\t4\t0\t',
      GRADED,
    ],
    // Infinite Campus, Skyward and Aeries.
    [
      'sch.name,student.lastName,student.firstName,student.grade\nOak,Rivera,Ana,03\nOak,Okafor,Ben,04',
      GRADED,
    ],
    ['Entity,Stu Last Name,Stu First Name,Gr,Other ID\n101,RIVERA,ANA,03,71\n101,OKAFOR,BEN,04,72', GRADED],
    ['Stu#,LN,FN,MN,GR,TG\n1,Rivera,Ana,Luz,3,\n3,Lee,Cy,,3,I\n2,Okafor,Ben,,4,', GRADED],
    // Canvas.
    [
      'Student,ID,SIS User ID,Section,Quiz (1234),Current Grade\n,,,,Manual Posting,\n    Points Possible,,,,10.00,(read only)\n' +
        '"Rivera, Ana",71,S1,Math 3,7,B+\n"Okafor, Ben",72,S2,Math 3,6,A\n"Student, Test",99,,Math 3,,',
      BOTH,
    ],
    // Microsoft School Data Sync.
    [
      'SIS ID,School SIS ID,First Name,Last Name,Username,Grade,Status,Birthdate\n' +
        '71,1,Ana,Rivera,ar,3,Active,4/2/2018\n73,1,Cy,Lee,cl,3,Inactive,1/1/2018\n72,1,Ben,Okafor,bo,4,Active,5/6/2017',
      GRADED,
    ],
    [
      'Parent First Name,Parent Last Name,Student first name,Student last name\nEva,Diaz,Ana,Rivera',
      'Ana Rivera',
    ],
    ['First Name,Last Name,Student Name\nEva,Diaz,Ana Rivera', 'Ana Rivera'],
    ["School Name,Teacher's name,Name\nOak Hill,Pat Lee,Ana Rivera", 'Ana Rivera'],
    ['Guardian,Explorer,Grade\nEva Diaz,Ana Rivera,3', 'Ana Rivera:3'],
    ['Name,Guardian\n"Lee, Cy,Eva Lee\nAna Rivera,Eva Diaz', 'Ana Rivera'],
    ['Nom;Prénom\nRivera;Ana', 'Ana Rivera'],
    ['Student,Name\n100234,Ana Rivera', 'Ana Rivera'],
    ['Name,Grade\nRivera, Ana,3\nBen Okafor,4', GRADED],
    ['First,Last,Preferred Name\nAnastasia,Rivera,Ana\nBen,Okafor,N/A\nCyrus,Lee,Cy Lee', `${BOTH} | Cy Lee`],
    ['Name\tNickname\nRivera, Anastasia M.\tAna\nBenjamin Okafor\tBen', BOTH],
    [
      'Apellidos;Nombre;Grado;Nombre del tutor\nGarcía López;Ana María;3.º;Eva López',
      'Ana María García López:3',
    ],
    ['Nombre(s),Apellido paterno,Apellido materno\nAna,García,López', 'Ana García López'],
    ['N.º,Apellidos y nombres,Curso\n1,GARCÍA LÓPEZ ANA,2do', 'Ana García López:2'],
    ['Nombre del alumno,Grado\nAna Rivera,Tercero', 'Ana Rivera:3'],
    ['Apellido(s),Nombre(s),Grado\nRivera,Ana,Kínder', 'Ana Rivera:0'],
    ['Nombre,Apellido,Grado\nAna,Rivera,3ro\nBen,Okafor,cuarto', GRADED],
    ['Nombre del (de la) estudiante,Grado y grupo\nAna Rivera,3° A\nBen Okafor,4.º B', GRADED],
    ['Alumno/a,Grado y sección\nAna Rivera,Tercero A\nBen Okafor,4to "B"', GRADED],
    ['Last name,First name\n王,小雨', '王小雨'],
    [
      'Oak Hill\nTeacher:,Ms. Lee,Grade:,3\n\n#,Name,Grade\n1,Ana Rivera,3\n#,Name,Grade\n2,Ben Okafor,4\n3,,\n,Total students,2',
      GRADED,
    ],
  ]));
