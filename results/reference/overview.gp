# From pivot, which does not replace this file once it is edited: e3235723297300f4
# To draw the plot again, run: gnuplot overview.gp
reset
set encoding utf8
set terminal svg size 560,777 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'overview.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,4.856in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.pdf'
# set terminal pngcairo size 1120,1554 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'overview.png'

# The columns: the row of the picture; the time in nanoseconds; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
0.662222 200.61      161.67      243.39
1.66222  229.1       158.11      266.39
2.66222  518.79      434.02      603.24
3.66222  2409.12     2197.67     2513.88
4.66222  8458.22     8337.3      10270.8
5.66222  4393.78     4208.25     4746.53
6.66222  8295.06     7948.16     9180.31
7.66222  1146.01     1102.02     1309.09
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
0.746667 191.14      155.37      231.84
1.74667  200.69      154         229.41
2.74667  471.74      417.5       562.81
3.74667  2114.89     1928.06     2301.11
4.74667  9612.31     8439.43     10743.2
5.74667  11997.7     11625.5     12346.6
6.74667  69239.3     67598.8     86697.6
7.74667  85519.5     76465       86782.8
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
0.831111 13245       12638.2     15680.4
1.83111  12201.7     11790.3     13736.2
2.83111  10989.6     10791.3     13334.6
3.83111  10064.2     9670.52     11306.9
4.83111  8408.02     8185.89     9487.42
5.83111  4343.44     4031.86     5801.98
6.83111  16558.9     15751.5     18421.6
7.83111  26499.9     24601.5     26985.4
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
0.915556 12502.9     11447.4     14332.1
1.91556  12537.9     12267.3     13260.2
2.91556  14325.7     14229.6     15464.1
3.91556  17170.3     16707       18278.8
4.91556  21186.1     20748.3     22419.2
5.91556  10735.5     10434.6     13249.9
6.91556  49317.5     45193       53088.5
7.91556  49805       48220.6     56130.6
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
1        2025.98     1575.45     2224.4
2        3195.55     2321.18     3496.04
3        15708.8     13867.2     22753
4        48873.3     43671.3     53336.7
5        77924.6     69726.7     88838.2
6        33171.5     32384.9     36071.6
7        89184.9     80980.1     104129
8        56928.7     54721.2     66300.9
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
1.08444  160060      149412      216492
2.08444  291771      287923      319738
3.08444  338314      331815      366120
4.08444  337186      327491      365319
5.08444  292839      282945      307352
6.08444  29562       28912.8     32595.8
7.08444  8051.68     7872.66     9621.72
8.08444  1124.68     1018.47     1168.09
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
1.16889  102295      89216.4     129894
2.16889  208109      204030      229391
3.16889  203984      200783      205376
4.16889  164245      157986      176509
5.16889  108347      106324      112525
6.16889  37949.8     36849.5     44726.8
7.16889  66166.2     62701.3     80677.6
8.16889  43616.8     40586       73321.2
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
1.25333  107687      98551.7     153680
2.25333  196204      190656      216080
3.25333  220385      218647      226689
4.25333  209414      203867      222458
5.25333  158940      156630      161310
6.25333  38411.6     37113.7     41715
7.25333  92756.4     82488.6     114977
8.25333  44725.9     40902       62535.2
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
1.33778  155807      126254      188172
2.33778  218039      215100      230212
3.33778  241946      234343      248541
4.33778  225240      218168      247808
5.33778  169379      166040      180423
6.33778  40438.1     39249.2     41469.7
7.33778  100643      91500.7     120293
8.33778  61246.2     56500.7     72269.6
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set label 'Time per board at 100×100' noenhanced at screen 0.021, 0.973 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.945 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.2293, screen 0.9357, screen 0.1776, screen 0.9189
set logscale x
set xrange [98.125 : 5.746e+05]
set xtics ('100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000)
set yrange [8.5 : 0.5]
unset ytics
set border 1
set label 'time per board, further left is faster' noenhanced at graph 0.5, screen 0.124 center textcolor rgb faint
set label 'open' noenhanced at screen 0.021, first 1 textcolor rgb text_colour
set object rectangle from screen 0, first 0.52 to screen 1.000, first 1.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.10' noenhanced at screen 0.021, first 2 textcolor rgb text_colour
set label 'uniform:0.20' noenhanced at screen 0.021, first 3 textcolor rgb text_colour
set object rectangle from screen 0, first 2.52 to screen 1.000, first 3.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'uniform:0.25' noenhanced at screen 0.021, first 4 textcolor rgb text_colour
set label 'scatter:0.30' noenhanced at screen 0.021, first 5 textcolor rgb text_colour
set object rectangle from screen 0, first 4.52 to screen 1.000, first 5.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'scatter:0.40' noenhanced at screen 0.021, first 6 textcolor rgb text_colour
set label 'maze' noenhanced at screen 0.021, first 7 textcolor rgb text_colour
set object rectangle from screen 0, first 6.52 to screen 1.000, first 7.48 behind noclip fillcolor rgb '#c0c0c0' fillstyle transparent solid 0.2 noborder
set label 'serpentine' noenhanced at screen 0.021, first 8 textcolor rgb text_colour
plot $line9 using 2:1:3:4 with xerrorbars linestyle 9 dashtype solid notitle, \
     $line8 using 2:1:3:4 with xerrorbars linestyle 8 dashtype solid notitle, \
     $line7 using 2:1:3:4 with xerrorbars linestyle 7 dashtype solid notitle, \
     $line6 using 2:1:3:4 with xerrorbars linestyle 6 dashtype solid notitle, \
     $line5 using 2:1:3:4 with xerrorbars linestyle 5 dashtype solid notitle, \
     $line4 using 2:1:3:4 with xerrorbars linestyle 4 dashtype solid notitle, \
     $line3 using 2:1:3:4 with xerrorbars linestyle 3 dashtype solid notitle, \
     $line2 using 2:1:3:4 with xerrorbars linestyle 2 dashtype solid notitle, \
     $line1 using 2:1:3:4 with xerrorbars linestyle 1 dashtype solid notitle, \
     keyentry with points linestyle 1 title name1 at screen 0.096, 0.083, \
     keyentry with points linestyle 2 title name2 at screen 0.096, 0.054, \
     keyentry with points linestyle 3 title name3 at screen 0.096, 0.026, \
     keyentry with points linestyle 4 title name4 at screen 0.415, 0.083, \
     keyentry with points linestyle 5 title name5 at screen 0.415, 0.054, \
     keyentry with points linestyle 6 title name6 at screen 0.415, 0.026, \
     keyentry with points linestyle 7 title name7 at screen 0.735, 0.083, \
     keyentry with points linestyle 8 title name8 at screen 0.735, 0.054, \
     keyentry with points linestyle 9 title name9 at screen 0.735, 0.026
unset output
